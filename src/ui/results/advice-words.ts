const en = {
  fewer: 'Try fewer letters, or leave a word out.',
  didYouMean: 'Did you mean this?',
  foreign: (name: string) => `Xun has no “${name}”, and looked for it as part of a name.`,
};

const zh: typeof en = {
  fewer: '试试少输几个字，或去掉一个关键词。',
  didYouMean: '你要找的是不是：',
  foreign: (name) => `Xun 不支持“${name}”，已将它当作名称的一部分来查找。`,
};

export const ADVICE_WORDS = { en, zh };
