// Families of extensions. An extension belongs to one family at most, so that it has one icon.

const words = (list: string): readonly string[] => list.trim().split(/\s+/);

export const FAMILIES = {
  pic: words(`
    jpg jpeg jpe jfif png apng gif bmp webp avif heic heif jxl tif tiff svg ico icns psd tga pcx
    wmf emf raw dng cr2 cr3 nef arw orf raf rw2`),
  video: words(`
    mp4 m4v mkv webm mov avi wmv asf flv f4v mpg mpeg m2v m2ts vob ogv 3gp 3g2 rm rmvb divx`),
  audio: words(`
    mp3 m4a m4b aac flac ape wav wma ogg oga opus aif aiff ac3 amr mka mid midi dsf wv`),
  doc: words(`
    pdf txt md rst tex rtf doc docx docm dot dotx odt wps pages xls xlsx xlsm xlsb ods et numbers
    csv tsv ppt pptx pptm pps ppsx odp dps epub mobi azw3 djvu chm xps ofd caj`),
  zip: words(`
    zip zipx 7z rar tar gz tgz bz2 tbz2 xz txz zst lz lz4 lzma lzh z arj cab cpio jar iso`),
  exe: words(`exe com scr bat cmd msi msp msix appx apk appimage deb rpm dmg pkg`),
  code: words(`
    c h cc cpp cxx hh hpp cs java kt scala go rs zig swift m mm py rb php pl lua r jl dart hs ml
    ex erl clj el js mjs cjs jsx ts mts cts tsx vue svelte html htm css scss less sh bash zsh ps1
    sql asm cu glsl wgsl cmake json xml yaml yml toml ipynb`),
};

export type Family = keyof typeof FAMILIES;

const FAMILY_BY_EXTENSION = new Map(
  Object.entries(FAMILIES).flatMap(([family, extensions]) =>
    extensions.map((extension) => [extension, family as Family] as const),
  ),
);

/** The family of an extension, given without its dot and in any case. */
export function familyOf(extension: string): Family | undefined {
  return FAMILY_BY_EXTENSION.get(extension.toLowerCase());
}
