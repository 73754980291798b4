// The one table of the query language. It feeds the parser, completion, the help panel and
// docs/query-syntax.md. The page imports it, so it must stay clear of re2js and src/text.
import { readCount } from './comparison.ts';
import { DATE_KEYWORDS, readDate } from './dates.ts';
import { readExtensions } from './extensions.ts';
import { FAMILIES, type Family } from './families.ts';
import { readSize, SIZE_KEYWORDS } from './sizes.ts';
import type { Anchor, QueryNode, Strictness } from './tree.ts';
import type { ValueOutcome, ValueReader } from './value.ts';
import { withoutTrailingSeparators } from './whole-path.ts';

export interface Help {
  en: string;
  zh: string;
}

export type ValueKind =
  | 'nothing'
  | 'term'
  | 'optional-term'
  | 'regex'
  | 'extensions'
  | 'size'
  | 'date'
  | 'number'
  | 'path';

/** What each kind of value is, worded to follow "takes" (需要). */
export const VALUE_HELP: Record<ValueKind, Help> = {
  nothing: { en: 'no value', zh: '不带值' },
  term: { en: 'a term or a group', zh: '一个关键词或分组' },
  'optional-term': { en: 'a term, a group or nothing', zh: '一个关键词或分组，也可以留空' },
  regex: { en: 'a regular expression in RE2 syntax', zh: 'RE2 语法的正则表达式' },
  extensions: { en: 'extensions such as jpg;png', zh: '扩展名，如 jpg;png' },
  size: {
    en: 'a size such as >10mb, 1kb..2mb or large',
    zh: '大小，如 >10mb、1kb..2mb 或 large',
  },
  date: {
    en: 'a date such as 2025-03-09, >=2025, today or past3days',
    zh: '日期，如 2025-03-09、>=2025、today 或 past3days',
  },
  number: { en: 'a whole number such as 8, >20 or 2..4', zh: '整数，如 8、>20 或 2..4' },
  path: { en: 'the full path of a folder', zh: '文件夹的完整路径' },
};

/** How the terms under a modifier are matched. */
export interface TermSettings extends Strictness {
  pinyin: boolean;
  inPath: boolean;
  inContent: boolean;
  regex: boolean;
  start: Anchor;
  end: Anchor;
}

interface Described {
  /** As typed, without the `:` of a modifier, function or family, or the `|` of a switch. */
  name: string;
  aliases: readonly string[];
  takes: ValueKind;
  example: string;
  help: Help;
}

export interface SyntaxOperator extends Described {
  category: 'term' | 'operator' | 'switch';
}

/** Stands before a term or group. With a `filter` it also stands alone. */
export interface PrefixOperator extends Described {
  category: 'modifier' | 'family';
  settings?: Partial<TermSettings>;
  filter?: QueryNode;
}

export interface FunctionOperator extends Described {
  category: 'function';
  read: ValueReader;
  /** Values that completion offers. */
  keywords?: readonly string[];
}

export type NamedOperator = PrefixOperator | FunctionOperator;
export type Operator = SyntaxOperator | NamedOperator;
export type Category = Operator['category'];

/** In the order of the help panel. */
export const CATEGORY_TITLES: Record<Category, Help> = {
  term: { en: 'Terms', zh: '关键词' },
  operator: { en: 'Operators', zh: '运算符' },
  modifier: { en: 'Modifiers', zh: '修饰符' },
  function: { en: 'Functions', zh: '函数' },
  family: { en: 'File types', zh: '文件类型' },
  switch: { en: 'File-Engine switches', zh: 'File-Engine 开关' },
};

function syntax(
  category: SyntaxOperator['category'],
  [name, ...aliases]: string[],
  example: string,
  en: string,
  zh: string,
): SyntaxOperator {
  return { category, name, aliases, takes: 'nothing', example, help: { en, zh } };
}

function modifier(
  [name, ...aliases]: string[],
  effect: Pick<PrefixOperator, 'settings' | 'filter'>,
  example: string,
  en: string,
  zh: string,
): PrefixOperator {
  const takes = effect.filter ? 'optional-term' : effect.settings?.regex ? 'regex' : 'term';
  return { category: 'modifier', name, aliases, takes, example, help: { en, zh }, ...effect };
}

function family(name: Family, example: string, en: string, zh: string): PrefixOperator {
  const filter: QueryNode = { kind: 'extension', extensions: [...FAMILIES[name]] };
  return { ...modifier([name], { filter }, example, en, zh), category: 'family' };
}

function valued(
  [name, ...aliases]: string[],
  value: Pick<FunctionOperator, 'takes' | 'read' | 'keywords'>,
  example: string,
  en: string,
  zh: string,
): FunctionOperator {
  return { category: 'function', name, aliases, example, help: { en, zh }, ...value };
}

function readParent(value: string): ValueOutcome {
  if (!value) return 'unfinished';
  return { kind: 'childOf', path: withoutTrailingSeparators(value).replaceAll('\\', '/') };
}

// prettier-ignore
export const OPERATORS: readonly Operator[] = [
  syntax('term', ['text'], 'ndbg',
    'The name contains the text, or Chinese with that pinyin', '名称包含该文字，也可用拼音或首字母'),
  syntax('term', ['"…"'], '"annual report"',
    'Spaces, operators and wildcards are plain text', '空格、运算符和通配符都按普通文字处理'),
  syntax('term', ['*'], '*.pdf',
    'Any run of characters; the pattern covers the whole name', '任意多个字符，须匹配整个名称'),
  syntax('term', ['?'], 'img_????.jpg',
    'Any one character; the pattern covers the whole name', '任意一个字符，须匹配整个名称'),
  syntax('term', ['/text', '\\text'], 'plan /docs',
    'The path of the enclosing folder contains the text', '所在文件夹的路径包含该文字'),
  syntax('term', ['a/b', 'a\\b'], 'src/main',
    'The full path contains the text', '完整路径包含该文字'),

  syntax('operator', ['a b', 'a;b'], 'tax 2025', 'Both terms', '同时满足'),
  syntax('operator', ['a|b'], 'trip jpg|png', 'Either term', '满足其一'),
  syntax('operator', ['!a'], 'report !draft', 'Without the term', '排除'),
  syntax('operator', ['<…>'], '<trip jpg>|png', 'A group', '分组'),

  modifier(['file', 'files'], { filter: { kind: 'is', what: 'file' } }, 'file:notes',
    'Files only', '仅文件'),
  modifier(['folder', 'folders'], { filter: { kind: 'is', what: 'folder' } }, 'folder:notes',
    'Folders only', '仅文件夹'),
  modifier(['empty'], { filter: { kind: 'is', what: 'empty' } }, 'empty:',
    'Folders that hold nothing', '空文件夹'),
  modifier(['content'], { settings: { inContent: true } }, 'ext:log content:timeout',
    'A line inside the file holds the text', '文件内容的某一行包含该文字'),
  modifier(['path'], { settings: { inPath: true } }, 'path:acme',
    'Look in the full path', '在完整路径中查找'),
  modifier(['case'], { settings: { matchCase: true } }, 'case:README',
    'Case matters', '区分大小写'),
  modifier(['diacritics'], { settings: { diacritics: true } }, 'diacritics:résumé',
    'Accents matter', '区分重音符号'),
  modifier(['nopinyin'], { settings: { pinyin: false } }, 'nopinyin:bg',
    'Letters do not match Chinese characters', '不按拼音匹配'),
  modifier(['ww', 'wholeword'], { settings: { start: 'word', end: 'word' } }, 'ww:art',
    'A whole word', '全字匹配'),
  modifier(['wfn', 'exact', 'wholefilename'], { settings: { start: 'edge', end: 'edge' } },
    'wfn:index.html', 'The whole name', '匹配完整名称'),
  modifier(['startwith'], { settings: { start: 'edge' } }, 'startwith:img',
    'The name starts with the text', '名称以该文字开头'),
  modifier(['endwith'], { settings: { end: 'edge' } }, 'endwith:final.doc',
    'The name ends with the text', '名称以该文字结尾'),
  modifier(['regex'], { settings: { regex: true } }, 'regex:^img_\\d+',
    'A regular expression, searched in the name', '在名称中查找正则表达式'),

  valued(['ext'], { takes: 'extensions', read: readExtensions }, 'ext:jpg;png',
    'Files with one of these extensions', '按扩展名查找文件'),
  valued(['size'], { takes: 'size', read: readSize, keywords: SIZE_KEYWORDS }, 'size:>10mb',
    'Size of the file', '文件大小'),
  valued(['dm', 'datemodified'], { takes: 'date', read: readDate, keywords: DATE_KEYWORDS },
    'dm:thisweek', 'Date modified, in local time', '修改日期（本地时间）'),
  valued(['len'], { takes: 'number', read: (value) => readCount('length', value) }, 'len:>100',
    'Number of characters in the name', '名称的字符数'),
  valued(['depth', 'parents'], { takes: 'number', read: (value) => readCount('depth', value) },
    'depth:<=2', 'Number of folders above the entry', '上级文件夹的层数'),
  valued(['parent', 'infolder'], { takes: 'path', read: readParent }, 'parent:work/acme',
    'Directly inside this folder', '直接位于该文件夹中'),

  // After the functions, so that completion offers `size:` first.
  modifier(['dupe'], { filter: { kind: 'duplicate', of: 'name' } }, 'dupe:report',
    'Another entry has the same name', '存在同名的其他条目'),
  modifier(['sizedupe'], { filter: { kind: 'duplicate', of: 'size' } }, 'sizedupe: video:',
    'Another file has the same size', '存在大小相同的其他文件'),

  family('pic', 'pic:trip', 'Pictures', '图片'),
  family('video', 'video: size:>1gb', 'Videos', '视频'),
  family('audio', 'audio:live', 'Music and other sound', '音频'),
  family('doc', 'doc: dm:today', 'Documents, sheets, slides and books', '文档、表格、演示文稿和电子书'),
  family('zip', 'zip:backup', 'Archives', '压缩包'),
  family('exe', 'exe:setup', 'Programs and installers', '程序和安装包'),
  family('code', 'code:parser', 'Source code', '源代码'),

  syntax('switch', ['f'], 'notes|f', 'Files only', '仅文件'),
  syntax('switch', ['d'], 'notes|d', 'Folders only', '仅文件夹'),
  syntax('switch', ['case'], 'Read|f;case', 'Case matters', '区分大小写'),
  syntax('switch', ['full'], 'my plan.md|full',
    'The keyword is the whole name, spaces included', '关键词即完整名称，可含空格'),
  syntax('switch', ['p'], '.*/img\\d+\\.png|p',
    'The text is a regular expression for the whole path', '整段文字是匹配完整路径的正则表达式'),
];

/** Whether it is typed as a word and a colon. */
export function isNamed(operator: Operator): operator is NamedOperator {
  return ['modifier', 'family', 'function'].includes(operator.category);
}

/** Its name and aliases as they are typed: `ww:`, `|f`, `a|b`. */
export function spellingsOf(operator: Operator): string[] {
  return [operator.name, ...operator.aliases].map((name) => {
    if (isNamed(operator)) return `${name}:`;
    return operator.category === 'switch' ? `|${name}` : name;
  });
}

/** Modifiers, families and functions by each lower-case name and alias. */
export const NAMED_OPERATORS: ReadonlyMap<string, NamedOperator> = new Map(
  OPERATORS.filter(isNamed).flatMap((operator) =>
    [operator.name, ...operator.aliases].map((name) => [name, operator] as const),
  ),
);

export const SWITCHES: ReadonlySet<string> = new Set(
  OPERATORS.filter(({ category }) => category === 'switch').map(({ name }) => name),
);
