const { format: n } = new Intl.NumberFormat('en');

const en = {
  title: 'Identical files among the results',
  preparing: 'Comparing sizes',
  steps: { sampling: 'Comparing samples', hashing: 'Comparing whole files' },
  files: (done: number, all: number) => `${n(done)} of ${n(all)}`,
  none: 'No two of these files are identical.',
  summary: (groups: number, waste: string) =>
    `${groups === 1 ? '1 group wastes' : `${n(groups)} groups waste`} ${waste}`,
  group: (copies: number, size: string) => `${n(copies)} copies of ${size}`,
  wasted: (size: string) => `${size} wasted`,
  uncompared: (count: number) => `${n(count)} not compared`,
  listed: (count: number) => `${n(count)} known only by name could not be compared.`,
  readOnly: 'Xun only reads. It deletes nothing.',
  cancel: 'Cancel',
  copy: (count: number): string => (count === 1 ? 'Copy the path' : 'Copy the paths'),
  export: 'Export as CSV',
};

const zh: typeof en = {
  title: '结果中内容相同的文件',
  preparing: '正在比较大小',
  steps: { sampling: '正在比较抽样', hashing: '正在比较完整内容' },
  files: (done, all) => `${n(done)} / ${n(all)}`,
  none: '这些文件的内容各不相同。',
  summary: (groups, waste) => `${n(groups)} 组，多占用 ${waste}`,
  group: (copies, size) => `${n(copies)} 份，每份 ${size}`,
  wasted: (size) => `多占用 ${size}`,
  uncompared: (count) => `${n(count)} 个未比较`,
  listed: (count) => `${n(count)} 个文件只记录了名称，无法比较。`,
  readOnly: 'Xun 只读取文件，不会删除任何内容。',
  cancel: '取消',
  copy: () => '复制路径',
  export: '导出为 CSV',
};

export const IDENTICAL_WORDS = { en, zh };
