export { bindPiece, bindScratch, countLines, countPieces, nextHit } from './find';
export { countLineFeeds, lineEnd, lineStart } from './lines';
export { preparePiece } from './prepare';
