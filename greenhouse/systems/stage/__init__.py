"""The systems that show what happened. They read the rules world and never write it."""
