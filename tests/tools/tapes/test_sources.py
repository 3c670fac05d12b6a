import io
import zipfile
from email.message import EmailMessage

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapdeck.build import Build
from tapdeck.tape import Tape
from tapdeck_tools.errors import BadInput
from tapdeck_tools.tapes import sources


def tape(name):
    return Tape(Build("stacker", "d", 20812), 1, 0, b"", name, "i25o25m25", 12).encode()


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def mail(body, subject="my run", encoding="base64"):
    message = EmailMessage()
    message["From"], message["Subject"] = "a@example.org", subject
    message.set_content(body, cte=encoding)
    return message


@pytest.fixture
def search(tmp_path, monkeypatch):
    """Searches a folder of these files. Gives each tape's name and place, and the lines on the others."""
    monkeypatch.chdir(tmp_path)

    def run(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else bytes(content))
        result = sources.search(["."])
        found = [(item.tape.name if item.tape else item.problem, item.where) for item in result.found]
        return [(name, where.replace("\\", "/")) for name, where in found], result.skipped

    return run


def test_every_file_gives_tapes_or_is_named(search):
    archive = zipped({"chat.txt": tape("Bo"), "empty.txt": "", "film.mp4": "x"})
    files = {
        "a/ann.txt": f"hi\n{tape('Ann')}",
        "b.zip": archive,
        "c.pdf": bytes(range(256)),
        "none.zip": zipped({}),
    }
    found, skipped = search(files | {".secret": tape("Hid"), "qr.jpg": "x"})
    assert found == [("Ann", "a/ann.txt:2"), ("Bo", "b.zip/chat.txt:1")]
    assert sorted(line.split(":")[0] for line in skipped) == [
        *(".secret", "b.zip/empty.txt", "b.zip/film.mp4", "c.pdf", "none.zip", "qr.jpg")
    ]


def test_a_mail_gives_its_subject_each_body_once_and_its_attachments(search):
    message = mail(tape("Body"), subject="é " + tape("Subject"), encoding="quoted-printable")
    message.add_alternative(
        f"<p>{tape('Body')[:30]}<wbr>{tape('Body')[30:]}</p>", subtype="html", cte="base64"
    )
    message.add_attachment(zipped({"t.txt": tape("Zip")}), "application", "zip", filename="é.zip")
    message.add_attachment(tape("Wide").encode("utf-16"), "application", "octet-stream", filename="w.txt")
    message.add_attachment(mail(tape("Forwarded")))
    found, skipped = search({"mail": message})
    assert [name for name, _ in found] == ["Subject", "Body", "Zip", "Wide", "Forwarded"]
    assert (found[2][1], skipped) == ("mail/é.zip/t.txt:1", [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "  \n"])
def test_each_mail_of_a_mailbox_is_read_or_named(search, encoding, line_end):
    mails = (mail(tape("Ann")), mail("forgot"), mail(tape("Bo"), encoding="quoted-printable"))
    text = "".join(f"From a@example.org Fri Dec 25 08:00:00 2026\n{message}\n" for message in mails)
    found, skipped = search({"all.mbox": text.replace("\n", line_end).encode(encoding)})
    assert found == [("Ann", "all.mbox/mail 1:1"), ("Bo", "all.mbox/mail 3:1")]
    assert skipped == ["all.mbox/mail 2: it holds no tape"]


def test_files_that_were_joined_into_one_are_read_or_reported(search):
    joined = f"{mail(tape('Ann'))}{mail(tape('Bo'))}{tape('Cy')}\n{mail(tape('Di'))}"
    *names, problem = (name for name, _ in search({"joined": joined})[0])
    assert names == ["Ann", "Bo", "Cy"]
    assert "save its mail as a file of its own" in problem


def test_a_chat_that_looks_like_mail_loses_nothing(search):
    found, _ = search({"chat": f"Ann: {tape('Ann')}\nContent-Type: what?\nBo: {tape('Bo')}\n\n{tape('Cy')}"})
    assert [name for name, _ in found] == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize("first_line", ["", "From a@example.org Fri Dec 25 08:00:00 2026\n"])
def test_a_line_in_a_mail_that_starts_with_from_is_kept(search, first_line):
    body = f"From Ann: {tape('Ann')}\nBo: {tape('Bo')}"
    found, _ = search({"m.eml": f"{first_line}Content-Type: text/plain\n\nHello\n{body}"})
    assert [name for name, _ in found] == ["Ann", "Bo"]


def test_a_page_is_read_as_it_shows_and_in_its_links(search):
    text = tape("Ann")
    page = f'<p\nclass="a>b">\n{text[:8]}<a href="http://{text[8:40]}">{text[8:40]}</a>{text[40:]}</p>\n'
    found, _ = search({"p.html": page + f'<a href="mailto:?body={tape("Bo")}">send</a>'})
    assert found == [("Ann", "p.html:3"), ("Bo", "p.html:4")]


def test_a_word_document_is_one_file(search):
    text = tape("Ann")
    body = f"<w:p><w:r><w:t>{text[:20]}</w:t></w:r><w:proofErr/><w:r><w:t>{text[20:]}</w:t></w:r></w:p>"
    document = zipped({"[Content_Types].xml": "<Types></Types>", "word/document.xml": body})
    assert search({"run.docx": document}) == ([("Ann", "run.docx:1")], [])


def nested(depth):
    return zipped({"in.zip": nested(depth - 1)}) if depth else tape("Deep")


def locked():
    data = bytearray(zipped({"t.txt": tape("Locked")}))
    data[data.index(b"PK\1\2") + 8] |= 1
    return data


@pytest.mark.slow
@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped({"t.txt": tape("Cut")})[:-30], "damaged or cut off"),
        (locked, "password"),
        (lambda: nested(6), "inside more than 5"),
        (lambda: zipped({"big.txt": bytes((32 << 20) + 1)}), "limit of 32 MB"),
        (lambda: bytes((32 << 20) + 1), "limit of 32 MB"),
        (lambda: zipped(dict.fromkeys(map(str, range(10_001)), "")), "limit of 10,000 files"),
    ],
)
def test_what_cannot_be_read_is_named_and_spares_the_rest(search, make, cause):
    found, (line,) = search({"bad": make(), "good": tape("Ann")})
    assert found == [("Ann", "good:1")]
    assert line.startswith("bad") and cause in line
    with pytest.raises(BadInput, match=cause):
        sources.search(["bad"])


def test_zips_inside_a_zip_share_its_limit(search, monkeypatch):
    monkeypatch.setattr(sources, "MAX_UNPACKED_BYTES", 1 << 20)
    inner = zipped({"t.txt": tape("Ann").ljust(600_000)})
    found, (line,) = search({"z": zipped({"a.zip": inner, "b.zip": inner})})
    assert found == [("Ann", "z/a.zip/t.txt:1")]
    assert line == "z/b.zip/t.txt: the zip unpacks to over the limit of 1 MB"


def damaged(data):
    edits = st.lists(st.tuples(st.integers(0, len(data) - 1), st.integers(0, 255)), max_size=6)
    return edits.map(lambda edits: bytes(dict(edits).get(at, byte) for at, byte in enumerate(data)))


def parcel():
    message = mail(tape("Ann"), subject="é")
    message.add_attachment(zipped({"t.txt": tape("Zip")}), "application", "zip", filename="é.zip")
    message.set_boundary("edge")
    return bytes(message)


@pytest.mark.slow
@given(damaged(parcel()) | damaged(zipped({"m.eml": parcel(), "t.txt": tape("Bo")})) | st.binary())
def test_a_damaged_file_is_accounted_for(tmp_path_factory, data):
    folder = tmp_path_factory.getbasetemp() / "damaged"
    folder.mkdir(exist_ok=True)
    (folder / "good").write_text(tape("Good"))
    (folder / "suspect").write_bytes(data)
    result = sources.search([str(folder)])
    assert result.found[0].tape.name == "Good"
    assert any("suspect" in line for line in [*result.skipped, *(item.where for item in result.found)])
