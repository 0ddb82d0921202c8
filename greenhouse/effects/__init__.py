"""What stage systems share: ways to put sprites, tweens, sparks and text on the stage."""
