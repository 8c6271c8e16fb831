def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no worker is left with one when the others are done."""
    items.sort(key=lambda item: item.path.name != "test_install.py")
