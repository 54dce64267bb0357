#!/usr/bin/python3
"""A real SMTP server on loopback, aiosmtpd, with a certificate of its own making. It prints its address.

Each mail is left in FOLDER as N.eml, and as N.json the way that Python's parser reads it.
While FOLDER/trouble holds a word, the server misbehaves: see Mailbox.
"""

import argparse
import asyncio
import email
import email.policy
import json
import logging
import ssl
import subprocess
from email.message import EmailMessage
from pathlib import Path
from typing import Any, Optional

from aiosmtpd.smtp import SMTP, AuthResult, Envelope, LoginPassword, Session


def make_tls_context(folder: Path, certified_name: str) -> ssl.SSLContext:
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    command = "openssl req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=stand-in".split()
    command += ["-addext", f"subjectAltName={certified_name}", "-keyout", str(key), "-out", str(certificate)]
    subprocess.run(command, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context


def png_size(png: bytes) -> Optional[list[int]]:
    is_whole = png.startswith(b"\x89PNG\r\n\x1a\n") and png[-8:-4] == b"IEND"
    return [int.from_bytes(png[start : start + 4], "big") for start in (16, 20)] if is_whole else None


def describe(message: EmailMessage) -> dict[str, Any]:
    parts = list(message.walk())
    contents = {part.get_content_type(): part.get_content() for part in parts if part.get_content_maintype() == "text"}
    header_defects = [defect for part in parts for value in part.values() for defect in value.defects]
    return {
        "header_names": message.keys(),
        "headers": {name: str(value) for name, value in message.items()},
        "to": [{"name": each.display_name, "address": each.addr_spec} for each in message["To"].addresses],
        "parts": [part.get_content_type() for part in parts],
        "text": contents["text/plain"].replace("\r\n", "\n"),
        "html": contents["text/html"],
        "images": [
            {"id": part["Content-ID"].strip("<>"), "size": png_size(part.get_content())}
            for part in parts
            if part.get_content_type() == "image/png"
        ],
        "defects": [repr(defect) for defect in header_defects + [each for part in parts for each in part.defects]],
    }


class Mailbox:
    def __init__(self, folder: Path, login: Optional[str]) -> None:
        self.folder = folder
        self.login = login
        self.count = 0

    def trouble(self) -> str:
        file = self.folder / "trouble"
        return file.read_text() if file.exists() else ""

    def authenticate(self, _server: SMTP, _session: Session, _mail: Envelope, _way: str, given: LoginPassword) -> AuthResult:
        (self.folder / "saw_login").touch()
        login = f"{given.login.decode()}:{given.password.decode()}"
        return AuthResult(success=login == self.login, handled=False, auth_data=given.login.decode())

    async def handle_MAIL(self, _server: SMTP, _session: Session, mail: Envelope, address: str, _options: list[str]) -> str:
        if self.trouble() == "refuse_sender":
            return "553 5.7.1 Not your address"
        mail.mail_from = address
        return "250 OK"

    async def handle_RCPT(self, server: SMTP, _session: Session, mail: Envelope, address: str, _options: list[str]) -> str:
        if self.trouble() == "refuse_recipient":
            return "550 5.1.1 No such user"
        if self.trouble() == "drop_before_data":
            server.transport.abort()
        mail.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server: SMTP, session: Session, mail: Envelope) -> str:
        trouble = self.trouble()
        if trouble == "defer_content":
            return "451 4.7.1 Greylisted"
        if trouble == "refuse_content":
            return "554 5.7.1 Looks like spam"
        self.keep(server, session, mail)
        if trouble == "drop_after_data":
            server.transport.abort()
        if trouble == "silent_after_data":
            await asyncio.Event().wait()
        return "250 OK"

    def keep(self, server: SMTP, session: Session, mail: Envelope) -> None:
        self.count += 1
        raw = mail.original_content
        found = describe(email.message_from_bytes(raw, policy=email.policy.default))
        found |= {
            "sender": mail.mail_from,
            "recipients": mail.rcpt_tos,
            "encrypted": server.transport.get_extra_info("ssl_object") is not None,
            "login": session.auth_data,
            "ascii": raw.isascii(),
            "longest_line": max(map(len, raw.splitlines())),
        }
        (self.folder / f"{self.count}.eml").write_bytes(raw)
        draft = self.folder / "draft"
        draft.write_text(json.dumps(found))
        draft.rename(self.folder / f"{self.count}.json")


async def serve(options: argparse.Namespace) -> None:
    tls = None if options.security == "none" else make_tls_context(options.folder, options.certified_name)
    starttls = tls if options.security == "starttls" else None
    implicit = tls if options.security == "implicit" else None
    mailbox = Mailbox(options.folder, options.login)

    def connection() -> SMTP:
        return SMTP(
            mailbox,
            hostname="stand-in",
            tls_context=starttls,
            require_starttls=starttls is not None,
            authenticator=mailbox.authenticate,
            auth_required=options.login is not None,
            auth_require_tls=starttls is not None,
        )

    server = await asyncio.get_running_loop().create_server(connection, "127.0.0.1", options.port, ssl=implicit)
    print(f"{'smtps' if implicit else 'smtp'}://127.0.0.1:{server.sockets[0].getsockname()[1]}", flush=True)
    await server.serve_forever()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--security", choices=["starttls", "implicit", "none"], default="starttls")
    parser.add_argument("--login", metavar="USER:PASSWORD")
    parser.add_argument("--certified-name", default="IP:127.0.0.1")
    parser.add_argument("--port", type=int, default=0)
    logging.disable(logging.ERROR)
    asyncio.run(serve(parser.parse_args()))


if __name__ == "__main__":
    main()
