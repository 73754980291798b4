import type { ExportFormat } from '../../export/formats.ts';

const { format } = new Intl.NumberFormat('en');

const en = {
  title: (count: number) => `Export ${format(count)} ${count === 1 ? 'result' : 'results'}`,
  formatLabel: 'Format',
  formats: { csv: 'CSV', efu: 'EFU', txt: 'Path list' } satisfies Record<ExportFormat, string>,
  hints: {
    csv: 'For a spreadsheet: name, path, size and date.',
    efu: 'Everything’s file list. Drop it on Xun to search the same entries anywhere.',
    txt: 'Plain text, one path a line.',
  } satisfies Record<ExportFormat, string>,
  start: 'Export',
  cancel: 'Cancel',
  running: 'Exporting',
  done: (count: number) => `${format(count)} ${count === 1 ? 'entry' : 'entries'} exported.`,
  leftOut: (count: number) =>
    `The path list leaves out ${format(count)} with a line break in the path. CSV and EFU hold them.`,
  failed: (detail: string) => `The export failed, and nothing was saved: ${detail}`,
};

const zh: typeof en = {
  title: (count) => `导出 ${format(count)} 个结果`,
  formatLabel: '格式',
  formats: { csv: 'CSV', efu: 'EFU', txt: '路径列表' },
  hints: {
    csv: '适合电子表格，包含名称、路径、大小和日期。',
    efu: 'Everything 的文件列表。把它拖入“寻”，即可在任何地方搜索这些条目。',
    txt: '纯文本，每行一个路径。',
  },
  start: '导出',
  cancel: '取消',
  running: '正在导出',
  done: (count) => `已导出 ${format(count)} 项。`,
  leftOut: (count) => `有 ${format(count)} 项的路径含换行符，未写入路径列表。可改用 CSV 或 EFU。`,
  failed: (detail) => `导出失败，未保存任何内容：${detail}`,
};

export const EXPORT_WORDS = { en, zh };
