"""The smoke test's part that goes online: over HTTPS, to a server of its own on loopback."""

import json
import ssl
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import trustme

TOKEN = "lip_madeUpForTheSmokeTest"
BROADCAST = "/broadcast/club/tour0001"
REPLIES = {
    "/api/broadcast/tour0001": json.dumps(
        {"tour": {"id": "tour0001", "name": "Club"}, "rounds": [{"id": "round001", "name": "1"}]}
    ),
    "/api/broadcast/tour0001.pgn": '[White "Ada"]\n[Black "Bram"]\n[Result "0-1"]\n\n1. e4 0-1\n',
}
# It stands in for the system's keyring, and fails unless the bundle holds Linux's real one too.
KEYRING = f"""\
import importlib.metadata, secretstorage
from keyring.backend import KeyringBackend

class Keyring(KeyringBackend):
    priority = 1
    def set_password(self, *_): pass
    def get_password(self, *_):
        importlib.metadata.entry_points(group="keyring.backends")["SecretService"].load()
        return {TOKEN!r}
"""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        is_known = self.headers["Authorization"] == f"Bearer {TOKEN}"
        self.send_response(200 if is_known else 401)
        self.send_header("Content-Length", str(len(body := REPLIES[self.path.split("?")[0]])))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def local_lichess(authority_file: Path) -> Iterator[str]:
    """Gives its address. Only a program that trusts that file can reach it."""
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(authority_file)
    with HTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"https://127.0.0.1:{server.server_port}"
        server.shutdown()


def with_a_keyring(folder: Path) -> dict[str, str]:
    """The variables that lead a program on Linux to the stand-in, which holds the token."""
    (settings := folder / "python_keyring").mkdir()
    (settings / "stand_in.py").write_text(KEYRING)
    choice = f"[backend]\ndefault-keyring=stand_in.Keyring\nkeyring-path={settings}\n"
    (settings / "keyringrc.cfg").write_text(choice)
    return {"XDG_CONFIG_HOME": str(folder)}
