"""Files to attach, for tests and benchmarks. All are model-written, and none can run."""

import binascii
import io
import lzma
import mimetypes
import random
import struct
import tarfile
import textwrap
import zipfile
import zlib
from email.message import EmailMessage
from email.policy import SMTP
from html import escape

LURE = (
    "Congratulations dear winner! You have been selected to receive a cash prize of $2,500,000 in "
    "our international lottery. To claim your money, send your full name, bank account and a "
    "processing fee today. Click here now, this guaranteed offer expires soon. 100% risk free."
)
LINK = "https://claim.prizes.example/go"
PROGRAM = b"MZ\x90\0".ljust(60, b"\0") + b"\x80\0\0\0".ljust(68, b"\0") + b"PE\0\0" + bytes(200)
SHORTCUT = bytes.fromhex("4c0000000114020000000000c000000000000046") + bytes(60)


def message(files, body="See attached.", subject="Notice", to="bo@example.com"):
    """`files` maps a name, or a name and a declared type, to the content."""
    mail = EmailMessage(SMTP)
    mail["From"], mail["To"], mail["Subject"] = "Ann Berg <ann@example.org>", to, subject
    mail["Date"] = "Fri, 01 Jan 2027 10:00:00 +0000"
    mail["Message-ID"] = f"<{zlib.crc32(repr((list(files), body)).encode())}@example.org>"
    mail.set_content(body)
    for key, content in files.items():
        name, declared = key if isinstance(key, tuple) else (key, mimetypes.guess_type(key)[0])
        maintype, subtype = (declared or "application/octet-stream").split("/")
        mail.add_attachment(content, maintype, subtype, filename=name)
    return mail.as_bytes()


def zipped(files, encrypted=False):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
            archive.filelist[-1].flag_bits |= encrypted  # the mark alone
    return buffer.getvalue()


def tarball(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return buffer.getvalue()


def rar(files):
    """RAR 5, with the files stored."""

    def number(value):
        return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + number(value >> 7)

    def block(fields):
        sized = number(len(fields)) + fields
        return struct.pack("<I", zlib.crc32(sized)) + sized

    archive = b"Rar!\x1a\x07\1\0" + block(b"\1\0\0")
    for name, content in files.items():
        size, encoded = number(len(content)), name.encode()
        fields = b"\2\2" + size + b"\4" + size + b"\x20" + struct.pack("<I", zlib.crc32(content))
        archive += block(fields + b"\0\0" + number(len(encoded)) + encoded) + content
    return archive + block(b"\5\0\0")


def seven_zip(files):
    """The files must not be empty."""

    def number(value):
        return b"\xff" + struct.pack("<Q", value)

    whole, count = b"".join(files.values()), number(len(files))
    packed = lzma.compress(whole, lzma.FORMAT_RAW, filters=[{"id": lzma.FILTER_LZMA2}])
    sizes = b"".join(number(len(content)) for content in list(files.values())[:-1])
    names = b"\0" + "".join(f"{name}\0" for name in files).encode("utf-16-le")
    header = b"\1\4\6\0\1\x09%b\0" % number(len(packed))
    header += b"\7\x0b\1\0\1\x21\x21\1\x16\x0c%b\0" % number(len(whole))
    header += b"\x08\x0d%b\x09%b\0\0" % (count, sizes)
    header += b"\5%b\x11%b%b\0\0" % (count, number(len(names)), names)
    start = struct.pack("<QQI", len(packed), len(header), zlib.crc32(header))
    return (
        b"7z\xbc\xaf\x27\x1c\0\4" + struct.pack("<I", zlib.crc32(start)) + start + packed + header
    )


def iso(files):
    """As much of ISO 9660 as a listing needs, with a sector for each file's entry."""

    def entry(name, sector, size, flags=0):
        fields = 33 + len(name), sector, size, flags, len(name)
        return struct.pack("<BxI4xI11xB6xB", *fields) + name.encode()

    directory = data = b""
    for name, content in files.items():
        sector = 17 + len(files) + len(data) // 2048
        directory += entry(f"{name};1", sector, len(content)).ljust(2048, b"\0")
        data += content + bytes(-len(content) % 2048)
    volume = b"\1CD001\1".ljust(156, b"\0") + entry("\0", 17, len(directory), flags=2)
    return bytes(16 * 2048) + volume.ljust(2048, b"\0") + directory + data


def page(text=LURE, link=LINK, more=""):
    body = f'<p>{escape(text)}</p><a href="{link}">Continue</a>{more}'
    return f'<html><head><meta charset="utf-8"></head><body>{body}</body></html>'.encode()


def svg(text=LURE, link=LINK, more=""):
    start = '<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg">'
    return f'{start}<a xlink:href="{link}"><text>{escape(text)}</text></a>{more}</svg>'.encode()


def pdf(text=LURE, link=LINK, drawing=b""):
    """The link is on the last page, and the drawing on the first."""
    lines = textwrap.wrap(text, 90)
    pages = [lines[start : start + 55] for start in range(0, len(lines), 55)] or [[]]
    kids = b" ".join(b"%d 0 R" % (4 + 2 * index) for index in range(len(pages)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Kids[%b]/Count %d>>" % (kids, len(pages)),
        b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ]
    for shown in pages:
        hexed = (line.encode("cp1252", "replace").hex().encode() for line in shown)
        stream = b"BT/F 10 Tf 13 TL 50 760 Td %b ET " % b"".join(b"<%b>'" % h for h in hexed)
        stream = zlib.compress(stream + (drawing if shown is pages[0] else b""))
        annotation = b"<</Subtype/Link/Rect[0 0 99 99]/A<</S/URI/URI(%b)>>>>" % link.encode()
        objects.append(
            b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>"
            b"/Contents %d 0 R/Annots[%b]>>"
            % (len(objects) + 2, annotation if link and shown is pages[-1] else b"")
        )
        objects.append(
            b"<</Length %d/Filter/FlateDecode>>stream\n%b\nendstream" % (len(stream), stream)
        )
    file, table = b"%PDF-1.4\n", b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for number, content in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(file)
        file += b"%d 0 obj\n%b\nendobj\n" % (number, content)
    trailer = b"trailer<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n"
    return file + table + trailer % (len(objects) + 1, len(file))


def slow_pdf():
    """A small file that takes minutes to draw."""
    return pdf("Wait.", "", b"0 0 m 612 792 l 0 792 l 612 0 l f\n" * 200_000)


def _code(content):
    import zxingcpp
    from PIL import Image

    code = zxingcpp.create_barcode(content, zxingcpp.BarcodeFormat.QRCode)
    return Image.fromarray(zxingcpp.write_barcode_to_image(code))


def saved(picture, form="PNG"):
    buffer = io.BytesIO()
    picture.save(buffer, form)
    return buffer.getvalue()


def qr_picture(content=LINK, scale=6):
    code = _code(content)
    return code.resize((code.width * scale, code.height * scale), 0)


def qr_drawing(content=LINK):
    """For `pdf`: a code of filled squares, with no picture."""
    code = _code(content)
    dark = [
        (x, y) for x in range(code.width) for y in range(code.height) if not code.getpixel((x, y))
    ]
    return b"".join(b"%d %d 3 3 re " % (200 + 3 * x, 400 - 3 * y) for x, y in dark) + b"f"


def photo(width, height, seed=0):
    from PIL import Image

    size = width // 16 + 1, height // 16 + 1
    noise = Image.frombytes("RGB", size, random.Random(seed).randbytes(3 * size[0] * size[1]))
    return noise.resize((width, height))


def _office(part, xml, link, more):
    folder, _, name = part.rpartition("/")
    relation = f'<Relationship Id="r1" Target="{link}" TargetMode="External"/>' if link else ""
    relations = {f"{folder}/_rels/{name}.rels": f"<Relationships>{relation}</Relationships>"}
    return zipped({"[Content_Types].xml": "<Types/>", part: xml, **relations, **(more or {})})


def _runs(text, prefix):
    """Paragraphs whose words are split between runs, as editors leave them."""
    run = f"<{prefix}:r><{prefix}:t>%s</{prefix}:t></{prefix}:r>"
    return "".join(
        f"<{prefix}:p>{run % escape(line[:7])}{run % escape(line[7:])}</{prefix}:p>"
        for line in textwrap.wrap(text, 200)
    )


def docx(text=LURE, link=LINK, more=None):
    xml = f'<w:document xmlns:w="w"><w:body>{_runs(text, "w")}</w:body></w:document>'
    return _office("word/document.xml", xml, link, more)


def pptx(text=LURE, link=LINK):
    xml = f'<p:sld xmlns:p="p" xmlns:a="a">{_runs(text, "a")}</p:sld>'
    return _office("ppt/slides/slide1.xml", xml, link, None)


def xlsx(text=LURE, link=LINK):
    cells = "".join(f"<si><t>{escape(cell)}</t></si>" for cell in textwrap.wrap(text, 30))
    sheet = f'<worksheet><c><f>HYPERLINK("{link}","Open")</f></c></worksheet>'
    return _office(
        "xl/sharedStrings.xml", f"<sst>{cells}</sst>", "", {"xl/worksheets/sheet1.xml": sheet}
    )


def _package(name, content):
    """A file that is dropped into a document."""
    path = name.encode() + b"\0"
    fields = b"\2\0" + path * 2 + struct.pack("<II", 0x30000, len(path)) + path
    fields += struct.pack("<I", len(content)) + content
    return struct.pack("<I", len(fields)) + fields


def rtf(text=LURE, link=LINK, embedded=None):
    more = rf'{{\field{{\*\fldinst HYPERLINK "{link}"}}{{\fldrslt Continue}}}}'
    if embedded:
        data = b"\1\5\0\0\2\0\0\0\x08\0\0\0Package\0" + bytes(8) + _package(*embedded)
        more += rf"{{\object\objemb{{\*\objdata {data.hex()}}}}}"
    return rf"{{\rtf1\ansi {text}\par {more}}}".encode()


def _compound(streams):
    """An OLE file. Streams are padded to the size from which they take whole sectors."""
    end, nobody = 0xFFFFFFFE, 0xFFFFFFFF
    table, data = [], b""

    def store(content):
        nonlocal data
        first, sectors = len(table), -(-len(content) // 512)
        table.extend([*range(first + 1, first + sectors), end])
        data += content.ljust(sectors * 512, b"\0")
        return first

    def entry(name, kind, sibling, child, start, size):
        wide = f"{name}\0".encode("utf-16-le")
        fields = wide, len(wide), kind, 1, nobody, sibling, child, start, size
        return struct.pack("<64sHBBIII36xIQ", *fields)

    directory = entry("Root Entry", 5, nobody, 1, end, 0)
    for number, (name, content) in enumerate(streams.items(), 1):
        padded = content.ljust(4096, b"\0")
        sibling = number + 1 if number < len(streams) else nobody
        directory += entry(name, 2, sibling, nobody, store(padded), len(padded))
    start = store(directory)
    own = list(range(len(table), len(table) + len(table) // 127 + 1))  # the table's own sectors
    table += [0xFFFFFFFD] * len(own)
    head = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack("<16x5H10x", 62, 3, 0xFFFE, 9, 6)
    head += struct.pack(f"<{8 + len(own)}I", len(own), start, 0, 4096, end, 0, end, 0, *own)
    packed = struct.pack(f"<{len(table)}I", *table).ljust(512 * len(own), b"\xff")
    return head.ljust(512, b"\xff") + data + packed


def doc(text=LURE, link=LINK, embedded=None):
    whole = f'{text}\r\x13 HYPERLINK "{link}" \x14Continue\x15\r'
    pieces = b"\2" + struct.pack("<III2xI2x", 16, 0, len(whole), 1024)
    head = struct.pack("<H416xII", 0xA5EC, 0, len(pieces)).ljust(1024, b"\0")
    more = {"\1Ole10Native": _package(*embedded)} if embedded else {}
    return _compound({"0Table": pieces, "WordDocument": head + whole.encode("utf-16-le"), **more})


def ppt(text=LURE, link=LINK):
    def record(version, kind, content):
        return struct.pack("<HHI", version, kind, len(content)) + content

    atoms = record(0, 0xFA8, text.encode()) + record(0, 0xFBA, link.encode("utf-16-le"))
    return _compound({"PowerPoint Document": record(0xF, 0x3E8, atoms)})


def msg(files, text=f"{LURE} {LINK}"):
    """Outlook's saved message, with the first of the files."""
    streams = {"__substg1.0_1000001F": text.encode("utf-16-le")}
    for name, content in list(files.items())[:1]:
        streams["__substg1.0_3707001F"] = name.encode("utf-16-le")
        streams["__substg1.0_37010102"] = content
    return _compound(streams)


def cabinet(names):
    head = struct.pack("<4s12xI4xBBHH6x", b"MSCF", 36, 3, 1, 0, len(names))
    return head + b"".join(bytes(16) + name.encode() + b"\0" for name in names)


def tnef(files=None, text=None, rich_text=None, html=None):
    import compressed_rtf

    def attribute(level, identifier, value):
        head = struct.pack("<BII", level, identifier, len(value))
        return head + value + struct.pack("<H", sum(value) & 0xFFFF)

    def one_property(tag, value):
        return struct.pack("<4I", 1, tag, 1, len(value)) + value + bytes(-len(value) % 4)

    file = b"\x78\x9f\x3e\x22\1\0"
    if text:
        file += attribute(1, 0x2800C, text.encode() + b"\0")
    if rich_text:
        file += attribute(1, 0x69003, one_property(0x10090102, compressed_rtf.compress(rich_text)))
    if html:
        file += attribute(1, 0x69003, one_property(0x10130102, html))
    for name, content in (files or {}).items():
        file += attribute(2, 0x69002, bytes(14)) + attribute(2, 0x18010, b"FILE~1\0")
        file += attribute(2, 0x6800F, content)
        file += attribute(2, 0x69005, one_property(0x3707001F, f"{name}\0".encode("utf-16-le")))
    return file


def signed(content):
    """An opaque S/MIME signature around a message, with no signer."""
    from asn1crypto import cms

    inner = {"content_type": "data", "content": content}
    data = {
        "version": "v1",
        "digest_algorithms": [],
        "encap_content_info": inner,
        "signer_infos": [],
    }
    return cms.ContentInfo({"content_type": "signed_data", "content": data}).dump()


def uuencoded(name, content):
    lines = (
        binascii.b2a_uu(content[at : at + 45], backtick=True) for at in range(0, len(content), 45)
    )
    return f"begin 644 {name}\n{b''.join(lines).decode()}`\nend\n"


def calendar(text=LURE, link=LINK):
    lines = ["BEGIN:VCALENDAR", "BEGIN:VEVENT", f"DESCRIPTION:{text}", f"URL:{link}", "END:VEVENT"]
    return "\r\n".join([*lines, "END:VCALENDAR", ""]).encode()
