// Lets a browser's address bar search Xun. Browsers want absolute addresses in it, so whoever
// serves it writes it for the place where the app is.

export const OPENSEARCH_FILE = 'opensearch.xml';
export const OPENSEARCH_TYPE = 'application/opensearchdescription+xml';

/** `appUrl` ends in a slash. */
export function openSearchDescription(appUrl: string): string {
  const base = appUrl.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<OpenSearchDescription xmlns="http://a9.com/-/spec/opensearch/1.1/">
  <ShortName>Xun</ShortName>
  <Description>Search your files · 搜索文件</Description>
  <InputEncoding>UTF-8</InputEncoding>
  <Image width="192" height="192" type="image/png">${base}icon-192.png</Image>
  <Url type="text/html" method="get" template="${base}?q={searchTerms}"/>
</OpenSearchDescription>
`;
}
