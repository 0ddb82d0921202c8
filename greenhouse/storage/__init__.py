"""What is kept between runs: the profile's database, its export, and the settings file."""
