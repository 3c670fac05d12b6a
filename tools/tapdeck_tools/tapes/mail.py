"""Takes saved mail apart: one message, or a mailbox of them."""

import email
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from email.errors import HeaderParseError
from email.header import Header, decode_header, make_header
from email.message import Message

# Without one of these two headers nothing in a mail is encoded, and it reads as plain text.
_MAIL = re.compile(
    r"(?:From .*\n)?(?:[!-9;-~]+:.*\n(?>(?:[ \t].*\n)*))*?content-(?:type|transfer-encoding):", re.IGNORECASE
)
_NEXT_IN_MAILBOX = re.compile(r"^(?=From .*\n[!-9;-~]+:)", re.MULTILINE)
# An atomic group, since before Python 3.11.5 a possessive one keeps part of the turn that failed.
_BASE64_LINES = re.compile(r"(?>(?:[ \t]*+[0-9A-Za-z+/=]*+(?:\n|\Z))*)")


@dataclass(frozen=True)
class Part:
    filename: str  # "" unless it is an attachment
    media_type: str
    data: bytes


def split(text: str) -> list[str]:
    """The messages in a text, or none if it is not mail."""
    text = "\n".join(line.rstrip(" \t\n") for line in io.StringIO(text.lstrip(), newline=None))
    messages = list(filter(None, _NEXT_IN_MAILBOX.split(text))) if text.startswith("From ") else [text]
    return messages if any(map(_MAIL.match, messages)) else []


def _words(header: str | Header) -> str:
    try:
        return str(make_header(decode_header(header)))
    except (HeaderParseError, LookupError, ValueError):
        return str(header)


def _cut_after_base64(part: Message) -> str:
    """Take off and return what follows a base64 body in files that were joined: decoding would drop it."""
    payload = part.get_payload()
    if not isinstance(payload, str) or str(part["content-transfer-encoding"]).lower() != "base64":
        return ""
    end = lines.end() if (lines := _BASE64_LINES.match(payload)) else 0
    part.set_payload(payload[:end])
    return payload[end:]


def parts(message: str) -> Iterator[str | Part]:
    """All that a message holds, in order: headers as text, and decoded bodies."""
    for part in email.message_from_bytes(message.encode(errors="replace")).walk():
        headers = (f"{key}: {_words(value)}" for key, value in part.items())
        yield "\n".join([*filter(None, [part.get_unixfrom()]), *headers])
        following = _cut_after_base64(part)
        body = part.get_payload(decode=True)
        if isinstance(body, bytes):
            yield Part(_words(part.get_filename("")), part.get_content_type(), body)
        for text in filter(None, (part.preamble, following, part.epilogue)):
            yield Part("", "text/plain", text.encode(errors="surrogateescape"))
