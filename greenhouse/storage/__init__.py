"""What is kept between runs, for every mode alike: the profile, settings, saved games and replays."""
