"""A promised import path. The code is in its game's folder."""

from greenhouse.systems.promised import own_system

fold = own_system("fold")
