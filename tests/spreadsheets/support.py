import io
import zipfile

SPACES = " ".join(
    f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "style", "table", "text")
)


def ods(rows, styles=""):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        table = f'<table:table table:name="A">{rows}</table:table>'
        archive.writestr("content.xml", f"<office:document-content {SPACES}>{styles}{table}</office:document-content>")
    return file.getvalue()


def ods_row(*cells, repeats=1, more=""):
    return f'<table:table-row table:number-rows-repeated="{repeats}" {more}>{"".join(cells)}</table:table-row>'


def ods_cell(text, more=""):
    kind = "" if "value-type" in more or not text else 'office:value-type="string"'
    return f"<table:table-cell {kind} {more}>{text and f'<text:p>{text}</text:p>'}</table:table-cell>"
