import ctypes
import io
import re

import pikepdf
import pypdfium2 as pdfium
import pypdfium2.raw as raw
import pytest
from fontTools.ttLib import TTFont

import matinee

TYPED = "Łucja Żółć Ольга Ωμέγα Hằng"


@pytest.fixture
def form(friday, tmp_path):
    return matinee.render(friday, tmp_path, only="blank-pass", fillable=True) / "fillable" / "blank-pass.pdf"


def codes(font):
    """Give the code of each letter, as a viewer finds it: by reading the font's Unicode table backwards."""
    table = font.ToUnicode.read_bytes().decode().partition("endcodespacerange")[2]
    return {chr(int(letter, 16)): int(code, 16) for code, letter in re.findall(r"<(\w+)> <(\w+)>", table)}


def test_the_typing_font_has_a_glyph_for_each_letter(form):
    with pikepdf.open(form) as pdf:
        font = pdf.Root.AcroForm.DR.Font.Wingdings3
        program = TTFont(io.BytesIO(font.DescendantFonts[0].FontDescriptor.FontFile2.read_bytes()))
        found = codes(font)
    assert [program.getGlyphName(found[letter]) for letter in TYPED] == [program.getBestCmap()[ord(c)] for c in TYPED]


def test_pdfium_types_every_letter_in_that_font(form):
    with pikepdf.open(form) as pdf:
        fields = [field for field in pdf.Root.AcroForm.Fields if field.FT == "/Tx"]
        widest = max(fields, key=lambda field: field.Rect[2] - field.Rect[0])
        name, (left, bottom, _, _) = str(widest.T), map(float, widest.Rect)
        found = codes(pdf.Root.AcroForm.DR.Font.Wingdings3)
    document = pdfium.PdfDocument(form)
    document.init_forms()
    page = document[0]
    raw.FORM_OnLButtonDown(document.formenv, page, 0, left + 5, bottom + 5)
    raw.FORM_OnLButtonUp(document.formenv, page, 0, left + 5, bottom + 5)
    text = ctypes.create_string_buffer(f"{TYPED}\0".encode("utf-16-le"))
    raw.FORM_ReplaceSelection(document.formenv, page, ctypes.cast(text, raw.FPDF_WIDESTRING))
    raw.FORM_ForceToKillFocus(document.formenv)
    document.save(filled := form.with_name("filled.pdf"))
    with pikepdf.open(filled) as pdf:
        field = next(field for field in pdf.Root.AcroForm.Fields if name == field.T)
        assert field.V == TYPED
        shown = b"".join(bytes(step.operands[0]) for step in pikepdf.parse_content_stream(field.AP.N, "Tj"))
    assert shown == b"".join(found[letter].to_bytes(2) for letter in TYPED)
