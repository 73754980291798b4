const en = {
  power: 'GPU choice',
  powers: { auto: 'Automatic', 'low-power': 'Low power', 'high-performance': 'Fastest' },
  budget: 'GPU memory',
  budgetHint:
    'An index that needs more is searched on the CPU. The memory is given back after five minutes in the background.',
  resident: (names: string[]) => `holds ${names.join(', ')}`,
  nothingResident: 'holds nothing',
  ofWhichText: (size: string) => `${size} of it for file text`,
  storage: 'Storage',
  stored: (size: string) => `${size} in use`,
  persistent: 'kept until you remove it',
  evictable: 'the browser may clear it when the disk is nearly full',
};

const zh: typeof en = {
  power: 'GPU 选择',
  powers: { auto: '自动', 'low-power': '省电', 'high-performance': '高性能' },
  budget: '显存上限',
  budgetHint: '索引超出上限时改用 CPU 搜索。页面转入后台五分钟后会释放显存。',
  resident: (names) => `已载入 ${names.join('、')}`,
  nothingResident: '未载入任何来源',
  ofWhichText: (size) => `其中文件内容占 ${size}`,
  storage: '存储',
  stored: (size) => `已用 ${size}`,
  persistent: '除非手动移除，否则一直保留',
  evictable: '磁盘将满时可能被浏览器清除',
};

export const ENGINE_WORDS = { en, zh };
