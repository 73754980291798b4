import { figure, counted, countedFiles } from '../language/counts.ts';
import { translated } from '../language/language.svelte.ts';

const en = {
  title: 'Identical files',
  scopes: { among: 'Among the results', elsewhere: 'Find copies elsewhere' },
  again: 'Compare again',
  lostFiles: 'Some of these files have changed or gone since this comparison.',
  outdated: 'The index has changed since this comparison, which may now lack files.',
  waiting: {
    index: 'Waiting until indexing has ended',
    search: 'Waiting until the search has ended',
  },
  compareNow: 'Compare those found so far',
  preparing: 'Comparing sizes',
  steps: { sampling: 'Comparing samples', hashing: 'Comparing whole files' },
  files: (done: number, all: number) => `${figure(done)} of ${figure(all)}`,
  none: 'No two of these files are identical.',
  noneOf: (count: number) =>
    `Among the ${figure(count)} files that were compared, none has a copy.`,
  tooFew: (count: number): string =>
    count === 0 ? 'The results hold no file to compare.' : 'One file alone cannot be compared.',
  missed: (count: number, all: number) =>
    `${count < all ? `${figure(count)} of ` : ''}${countedFiles(all)} could not be compared.`,
  allIn: (source: string) => `All are in ${source}.`,
  lookAlikes: 'Hard links look like copies, and so does one file that two sources hold.',
  linksKnown: 'Hard links to one file count as one copy.',
  hardLinkOf: (path: string) => `Hard link to ${path}`,
  summary: (groups: number, waste: string) =>
    `${counted(groups, 'group wastes', 'groups waste')} ${waste}`,
  group: (copies: number, size: string) => `${figure(copies)} copies of ${size}`,
  folders: (copies: number, files: number, size: string) =>
    `${figure(copies)} identical folders of ${size}, with ${countedFiles(files)} each`,
  partFolders: (copies: number, files: number, size: string) =>
    `${figure(copies)} folders share ${size} in ${countedFiles(files)}, and may differ in others`,
  covered: (count: number) => `${figure(count)} more in identical folders`,
  asIndexed: 'What is excluded, or hidden by the browser, is not compared.',
  nothingElsewhere:
    'Every indexed file is a result, so nothing lies elsewhere. Search below a folder first.',
  summaryElsewhere: (copied: number, all: number) =>
    `${figure(copied)} of ${countedFiles(all)} ${copied === 1 ? 'has' : 'have'} a copy outside the results`,
  empty: (count: number) => `${counted(count, 'empty file is', 'empty files are')} left out`,
  links: (count: number) => `${counted(count, 'symbolic link is', 'symbolic links are')} left out`,
  alone: (count: number) => `${figure(count)} with no copy`,
  aloneSoFar: (count: number) => `${figure(count)} with no copy in what could be read`,
  amongResults: (count: number) => `${figure(count)} with copies only among the results`,
  doubts: (count: number) => `${figure(count)} not known`,
  copied: (count: number) => `${figure(count)} with a copy elsewhere`,
  allFiles: (count: number) => `All ${countedFiles(count)}`,
  isCopy: 'Copy:',
  unreadTwin: (path: string) => `Could not read ${path}`,
  resized: 'Changed since it was indexed',
  wasted: (size: string) => `${size} wasted`,
  uncompared: (count: number) => `${figure(count)} not compared`,
  listed: (count: number) => `${figure(count)} known only by name could not be compared.`,
  readOnly: 'Xun only reads. It deletes nothing.',
  copy: (count: number): string => (count === 1 ? 'Copy the path' : 'Copy the paths'),
  export: 'Export as CSV',
};

const zh: typeof en = {
  title: '内容相同的文件',
  scopes: { among: '在结果中比较', elsewhere: '查找别处的副本' },
  again: '重新比较',
  lostFiles: '比较之后，其中有些文件已改动或已不存在。',
  outdated: '比较之后索引已有变化，这里可能缺少一些文件。',
  waiting: { index: '正在等待索引建立完毕', search: '正在等待搜索结束' },
  compareNow: '比较已找到的部分',
  preparing: '正在比较大小',
  steps: { sampling: '正在比较抽样', hashing: '正在比较完整内容' },
  files: (done, all) => `${figure(done)} / ${figure(all)}`,
  none: '这些文件的内容各不相同。',
  noneOf: (count) => `在已比较的 ${figure(count)} 个文件中没有发现副本。`,
  tooFew: (count) => (count === 0 ? '结果中没有可比较的文件。' : '只有一个文件，无从比较。'),
  missed: (count, all) =>
    `${count < all ? `${figure(all)} 个文件中有 ${figure(count)} 个` : `${figure(all)} 个文件`}未能比较。`,
  allIn: (source) => `全部位于 ${source}。`,
  lookAlikes: '硬链接看起来也像副本，同时属于两个来源的同一个文件也是如此。',
  linksKnown: '指向同一文件的硬链接只算一份。',
  hardLinkOf: (path) => `${path} 的硬链接`,
  summary: (groups, waste) => `${figure(groups)} 组，多占用 ${waste}`,
  group: (copies, size) => `${figure(copies)} 份，每份 ${size}`,
  folders: (copies, files, size) =>
    `${figure(copies)} 个相同的文件夹，各含 ${figure(files)} 个文件，${size}`,
  partFolders: (copies, files, size) =>
    `${figure(copies)} 个文件夹有 ${figure(files)} 个文件（${size}）相同，其余可能不同`,
  covered: (count) => `另有 ${figure(count)} 份在相同的文件夹中`,
  asIndexed: '已排除或被浏览器隐藏的内容不参与比较。',
  nothingElsewhere: '索引中的文件全都在结果里，没有别处可查。请先在某个文件夹中搜索。',
  summaryElsewhere: (copied, all) =>
    `${figure(all)} 个文件中有 ${figure(copied)} 个在结果之外有副本`,
  empty: (count) => `不含 ${figure(count)} 个空文件`,
  links: (count) => `不含 ${figure(count)} 个符号链接`,
  alone: (count) => `${figure(count)} 个没有副本`,
  aloneSoFar: (count) => `${figure(count)} 个在可读取的范围内没有副本`,
  amongResults: (count) => `${figure(count)} 个只在结果中有副本`,
  doubts: (count) => `${figure(count)} 个无法确定`,
  copied: (count) => `${figure(count)} 个在别处有副本`,
  allFiles: (count) => `全部 ${figure(count)} 个文件`,
  isCopy: '副本：',
  unreadTwin: (path) => `无法读取 ${path}`,
  resized: '建立索引后已更改',
  wasted: (size) => `多占用 ${size}`,
  uncompared: (count) => `${figure(count)} 个未比较`,
  listed: (count) => `${figure(count)} 个文件只记录了名称，无法比较。`,
  readOnly: 'Xun 只读取文件，不会删除任何内容。',
  copy: () => '复制路径',
  export: '导出为 CSV',
};

export const identicalWords = translated(en, zh);
