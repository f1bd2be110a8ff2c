import io
import struct
import unittest

from PIL import Image, ImageCms

from harness import ProgramTest, largest_difference


def encoded(image, kind, **options):
    out = io.BytesIO()
    image.save(out, kind, **options)
    return out.getvalue()


class FilesIn(ProgramTest):
    source = Image.effect_mandelbrot((64, 48), (-2, -1, 1, 1), 30).convert("RGB")

    def put(self, name, data):
        (self.folder / name).write_bytes(data)
        return name

    def test_formats_go_by_their_bytes_and_a_cut_file_says_so(self):
        for kind in ("PNG", "GIF", "BMP", "TGA", "WEBP", "JPEG"):
            data = encoded(self.source, kind, lossless=True)
            self.assertLessEqual(largest_difference(self.render(self.put("a.jpg", data)), self.image("a.jpg")), 3, kind)
            self.assertIn("cut short", self.refused("inspect", self.put("a.jpg", data[:len(data) * 2 // 3])), kind)

    def test_top_down_bmp_and_exif_in_png(self):
        data = bytearray(encoded(self.source, "BMP"))
        data[22:26] = struct.pack("<i", -48)
        self.assertEqual(largest_difference(self.render(self.put("a.bmp", data)), self.source.transpose(Image.FLIP_TOP_BOTTOM)), 0)
        exif = Image.Exif()
        exif[0x0112] = 6
        self.assertEqual(largest_difference(self.render(self.put("a.png", encoded(self.source, "PNG", exif=exif))), self.source.rotate(-90, expand=True)), 0)

    def test_other_files_are_named_for_what_they_are(self):
        huge = bytearray(encoded(self.source, "PNG"))
        huge[16:24] = struct.pack(">II", 20000, 20000)
        for data, words in ((b"", "empty"), (b"<svg>", "SVG"), (b"<!DOCTYPE html><html>", "HTML"), (b"version https://git-lfs.github.com", "git lfs pull"),
                            (b"\0\0\0\x18ftypheic", "HEIC"), (b"\0\0\0\x18ftypavif", "AVIF"), (encoded(self.source, "TIFF"), "TIFF"),
                            (b"P6 1 1 65535 \0\0\0\0\0\0", "PPM"), (b"BM" + bytes(12) + struct.pack("<I", 12) + bytes(30), "OS/2"), (huge, "16,384")):
            self.assertIn(words, self.refused("inspect", self.put("a.png", data)))
        self.assertIn("folder", self.refused("inspect", "."))

    def test_notes(self):
        def notes(data):
            return self.skewlab("inspect", self.put("a.png", data)).stderr
        for kind in ("GIF", "PNG", "WEBP"):
            self.assertIn("first frame", notes(encoded(self.source, kind, save_all=True, append_images=[self.source.rotate(9)], duration=50)), kind)
            self.assertEqual(notes(encoded(self.source, kind)), "")
        self.assertIn("CMYK", notes(encoded(self.source.convert("CMYK"), "JPEG")))
        for kind in ("PNG", "JPEG", "WEBP"):
            for space, warns in (("sRGB", False), ("XYZ", True)):
                profile = ImageCms.ImageCmsProfile(ImageCms.createProfile(space)).tobytes()
                self.assertEqual("profile" in notes(encoded(self.source, kind, icc_profile=profile)), warns, (kind, space))
        self.assertIn("U+10FFFD", self.skewlab("inspect", self.scene(entities=[{"text": "a \U0010FFFD"}])).stderr)

    def test_paths_with_spaces_japanese_and_backslashes(self):
        (self.folder / "絵 1").mkdir()
        self.put("絵 1/a b.png", encoded(self.source, "PNG"))
        self.inspect(self.scene(entities=[{"image": "絵 1\\a b.png"}]))

    def test_a_picture_too_wide_for_the_gpu_is_scaled_down_with_a_note(self):
        wide = Image.new("RGB", (16384, 8), "red")
        wide.paste("blue", (8192, 0, 16384, 8))
        self.put("wide.png", encoded(wide, "PNG"))
        scene = self.scene(width=200, height=50, entities=[{"image": "wide.png", "width": 200, "height": 50}])
        note = self.skewlab("render", scene, "-o", "out.png", env={"LIBGL_ALWAYS_SOFTWARE": "1"}).stderr
        self.assertRegex(note, "wide.png: it is 16,384 × 8 px.*scaled down")
        self.assertEqual([self.image("out.png").getpixel((x, 25)) for x in (50, 150)], [(255, 0, 0, 255), (0, 0, 255, 255)])


unittest.main()
