def emblem(name):
    return None
