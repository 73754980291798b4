function escaped(character: string): string {
  return `\\x{${character.codePointAt(0)?.toString(16)}}`;
}

/** The query for what lies directly in `folder`, ready for a word to be typed after it. */
export function childrenQuery(folder: string): string {
  if (!/["\\\p{Cc}]/u.test(folder)) return `parent:"${folder}" `;
  // Quotes have no escape, `\` would be read as a separator, and the field drops line breaks.
  return `path:regex:^${folder.normalize().replace(/[^\p{L}\p{N}/]/gu, escaped)}/[^/]+$ `;
}
