import type { TextProgress } from '../../workers/surface.ts';
import { countedFiles, figure } from '../language/counts.ts';
import { translated } from '../language/language.svelte.ts';

const en = {
  index: 'Index its text',
  indexHint:
    'Reads its documents and text files in the background, so that searching inside them is instant, also without permission.',
  pause: 'Pause',
  resume: 'Resume',
  stop: 'Stop',
  stopHint: 'Reads no more ahead. The text that is remembered stays.',
  ofSource: (action: string, name: string) => `${action}: ${name}`,
  states: {
    waiting: 'Text indexing is waiting',
    reading: 'Indexing text',
    paused: 'Text indexing is paused',
    'out-of-reach': 'Text indexing waits for its files',
    full: 'No room for more text',
    done: 'Text is indexed',
  } satisfies Record<TextProgress['state'], string>,
  share: (done: number, all: number) =>
    done < all ? `${figure(done)} of ${countedFiles(all)}` : countedFiles(all),
  /** Not all of them have text, or could be read. */
  lookedAt: (files: number) => `${countedFiles(files)} looked at`,
  isOff: 'Remembering text is turned off in the settings.',

  title: 'Remembered text',
  hint: 'Text that was read is kept in this browser’s profile, unencrypted, so that the next visit searches it at once. Turning this off deletes it.',
  off: 'Off',
  upTo: (size: string) => `Up to ${size}`,
  used: (size: string, files: number) => `${size} for ${countedFiles(files)}`,
  nothing: 'No text is remembered.',
  clear: 'Clear the text',
  fullBy: {
    cap: 'The limit is reached. Further files are read anew on each visit.',
    quota: 'The browser has no more room. Further files are read anew on each visit.',
  },
  failed: (cause: string) => `Text could not be stored: ${cause}`,
};

const zh: typeof en = {
  index: '为内容建立索引',
  indexHint: '在后台读取其中的文档和文本文件。此后搜索内容即刻完成，没有授权时也能搜索。',
  pause: '暂停',
  resume: '继续',
  stop: '停止',
  stopHint: '不再预先读取，已保存的文字仍会保留。',
  ofSource: (action, name) => `${action}：${name}`,
  states: {
    waiting: '内容索引等待中',
    reading: '正在索引内容',
    paused: '内容索引已暂停',
    'out-of-reach': '内容索引等待文件可读',
    full: '没有空间保存更多文字',
    done: '内容已索引',
  },
  share: (done, all) => `${done < all ? `${figure(done)} / ` : ''}${figure(all)} 个文件`,
  lookedAt: (files) => `已查看 ${figure(files)} 个文件`,
  isOff: '设置中已关闭保存文字。',

  title: '保存的文字',
  hint: '读取过的文字会以未加密的形式保存在浏览器的配置文件夹中，下次访问即可直接搜索。关闭后将全部删除。',
  off: '关闭',
  upTo: (size) => `最多 ${size}`,
  used: (size, files) => `${figure(files)} 个文件，占用 ${size}`,
  nothing: '没有保存任何文字。',
  clear: '清除文字',
  fullBy: {
    cap: '已达到上限，其余文件每次访问都要重新读取。',
    quota: '浏览器的存储空间已满，其余文件每次访问都要重新读取。',
  },
  failed: (cause) => `无法保存文字：${cause}`,
};

export const rememberedWords = translated(en, zh);
