"""What the SQL and system tests share: servers, a protocol client and the format of SQL test files."""
