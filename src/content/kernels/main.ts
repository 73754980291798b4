export { bindPiece, bindScratch, countLines, countPieces, nextHit } from './find';
export { countLineFeeds, lineEnd, lineStart, markLineFeeds } from './lines';
export { lineFeedsSeen, preparePiece, sawRareCase } from './prepare';
