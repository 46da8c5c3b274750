"""A small, quick client for Trino's protocol that shows values as they are on the wire."""

import http.client
import json
import time
from dataclasses import dataclass, field
from typing import Any, Self
from urllib.parse import quote_plus, unquote_plus, urlsplit

Json = dict[str, Any]


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    def json(self) -> Json:
        if self.status != 200:
            raise OSError(f"HTTP {self.status}: {self.body.decode(errors='replace')}")
        document: Json = json.loads(self.body)
        return document


@dataclass
class Result:
    names: list[str] = field(default_factory=list)
    types: list[str] = field(default_factory=list)
    rows: list[list[Any]] = field(default_factory=list)
    update_type: str | None = None
    update_count: int | None = None
    error: Json | None = None


class Connection:
    """One HTTP connection that is kept open."""

    def __init__(self, url: str, timeout: float = 120) -> None:
        self.timeout = timeout
        parts = urlsplit(url)
        kind = http.client.HTTPSConnection if parts.scheme == "https" else http.client.HTTPConnection
        self._http = kind(parts.netloc, timeout=timeout)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._http.close()

    def request(self, method: str, url: str, body: bytes | None = None, headers: dict[str, str] | None = None) -> Reply:
        encoded = {name: value.encode() for name, value in ({"X-Trino-User": "test"} | (headers or {})).items()}
        try:
            self._http.request(method, urlsplit(url)._replace(scheme="", netloc="").geturl(), body, encoded)
            response = self._http.getresponse()
            return Reply(response.status, response.headers, response.read())
        except (OSError, http.client.HTTPException):
            self._http.close()
            raise


@dataclass
class Session:
    """Carries what statements change, as a real client does."""

    connection: Connection
    catalog: str = ""
    schema: str = ""
    properties: dict[str, str] = field(default_factory=dict)
    prepared: dict[str, str] = field(default_factory=dict)
    transaction: str = "NONE"
    path: str = ""

    def submit(self, sql: str) -> Json:
        """Only the POST."""
        headers = {
            "Catalog": self.catalog,
            "Schema": self.schema,
            "Path": self.path,
            "Time-Zone": "UTC",
            "Transaction-Id": self.transaction,
            "Client-Capabilities": "PATH,PARAMETRIC_DATETIME,NUMBER",
            "Session": _encode_pairs(self.properties),
            "Prepared-Statement": _encode_pairs(self.prepared),
        }
        named = {f"X-Trino-{name}": value for name, value in headers.items() if value}
        return self.connection.request("POST", "/v1/statement", sql.encode(), named).json()

    def run(self, sql: str) -> Result:
        result = Result()
        deadline = time.monotonic() + self.connection.timeout
        page = self.submit(sql)
        while True:
            result.rows += page.get("data", [])
            if "columns" in page:
                result.names = [column["name"] for column in page["columns"]]
                result.types = [column["type"] for column in page["columns"]]
            if "nextUri" not in page:
                break
            if time.monotonic() > deadline:
                self.connection.request("DELETE", page["nextUri"])
                raise TimeoutError(f"no result in {self.connection.timeout:g} s")
            reply = self.connection.request("GET", page["nextUri"])
            page = reply.json()
            self._apply_changes(reply)
        result.update_type = page.get("updateType")
        result.update_count = page.get("updateCount")
        result.error = page.get("error")
        return result

    def rows(self, sql: str) -> list[list[Any]]:
        """Raises if the statement fails."""
        result = self.run(sql)
        if result.error:
            raise RuntimeError(f"{result.error['errorName']}: {result.error['message']}")
        return result.rows

    def _apply_changes(self, reply: Reply) -> None:
        for header, text in reply.headers.items():
            name, _, value = (unquote_plus(part) for part in text.partition("="))
            match header.lower().removeprefix("x-trino-"):
                case "set-catalog":
                    self.catalog = text
                case "set-schema":
                    self.schema = text
                case "set-path":
                    self.path = text
                case "set-session":
                    self.properties[name] = value
                case "clear-session":
                    self.properties.pop(name, None)
                case "added-prepare":
                    self.prepared[name] = value
                case "deallocated-prepare":
                    self.prepared.pop(name, None)
                case "started-transaction-id":
                    self.transaction = text
                case "clear-transaction-id":
                    self.transaction = "NONE"


def _encode_pairs(pairs: dict[str, str]) -> str:
    return ",".join(f"{quote_plus(name)}={quote_plus(value)}" for name, value in pairs.items())
