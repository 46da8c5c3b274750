def pytest_addoption(parser):
    parser.addoption("--server", metavar="URL", help="run the SQL tests against this server instead of starting one")
