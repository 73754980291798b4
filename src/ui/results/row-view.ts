// Rows are written by hand, because they lie between every keystroke and its result. With a
// Svelte component for each row, a keystroke took about a third more script time.
import type { Row } from '../../workers/surface.ts';
import { piecesOf } from '../content-search/line-text.ts';
import { extensionOf, folderEnd, iconOf } from '../entries/names.ts';
import type { Messages } from '../language/en.ts';
import type { Formats } from '../language/formats.ts';
import { CURSOR_ROW_PREFIX } from '../shell/keys.ts';
import { COLUMNS, type Column } from './columns.ts';
import { cutAtHighlights, defused } from './marked-text.ts';
import { withPartsInOrder } from './path-order.ts';

/** The characters shown before a line's first match. */
const LINE_LEAD = 20;

/** A cell's text as pieces, of which every second one is highlighted. */
class Cell {
  readonly element = document.createElement('div');
  readonly #pieces: { node: ChildNode; text: Text; shown: string }[] = [];
  #attached = 0;

  constructor(column: Column | 'line-count' | 'first-line') {
    this.element.role = 'gridcell';
    this.element.className = column;
  }

  write(texts: string[]): void {
    texts.forEach((text, place) => {
      const piece = this.#pieces[place] ?? this.#addPiece();
      if (piece.shown !== text) piece.text.data = piece.shown = text;
      if (place >= this.#attached) this.element.append(piece.node);
    });
    while (this.#attached > texts.length) this.#pieces[--this.#attached].node.remove();
    this.#attached = texts.length;
  }

  #addPiece(): { node: ChildNode; text: Text; shown: string } {
    const text = new Text();
    const mark = this.#pieces.length % 2 === 1 ? document.createElement('mark') : undefined;
    mark?.append(text);
    const piece = { node: mark ?? text, text, shown: '' };
    this.#pieces.push(piece);
    return piece;
  }
}

function setAttribute(element: Element, name: string, value: string | null): void {
  if (element.getAttribute(name) === value) return;
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/** One slot of the list. It outlives the entries that it shows. */
export class RowView {
  readonly element = document.createElement('div');
  readonly #cells = COLUMNS.map((column) => new Cell(column));
  #lineCells: Cell[] = [];

  constructor() {
    this.element.role = 'row';
    this.element.className = 'columns';
    this.element.draggable = true;
    this.element.append(...this.#cells.map((cell) => cell.element));
  }

  show(row: Row, words: Messages['results'], formats: Formats, sizeText: string): void {
    const [name, folder, size, modified, type] = this.#cells;
    const path = defused(row.path);
    const extension = extensionOf(row.name);
    name.write(cutAtHighlights(path, row.highlights, path.length - row.name.length, path.length));
    const folderPieces = cutAtHighlights(path, row.highlights, 0, folderEnd(row));
    folder.write(folderPieces.map((piece) => withPartsInOrder(piece, path)));
    size.write([sizeText]);
    modified.write([formats.date(row.modified)]);
    type.write([row.isFolder ? words.folder : defused(extension).toUpperCase() || words.file]);
    setAttribute(name.element, 'data-icon', iconOf(row));
    setAttribute(this.element, 'data-path', row.path);
  }

  showLines(isShown: boolean, { lines }: Row, formats: Formats): void {
    if (!isShown) return this.#lineCells.splice(0).forEach(({ element }) => element.remove());
    if (this.#lineCells.length === 0) {
      this.#lineCells = [new Cell('line-count'), new Cell('first-line')];
      this.element.append(...this.#lineCells.map((cell) => cell.element));
    }
    const [count, first] = this.#lineCells;
    count.write([lines ? formats.count(lines.count) : '']);
    first.write(lines ? piecesOf(lines.first, LINE_LEAD) : ['']);
    setAttribute(first.element, 'data-line', lines ? String(lines.first.number) : null);
  }

  place(index: number, selected: boolean, atCursor: boolean): void {
    setAttribute(this.element, 'aria-rowindex', String(index + 1));
    setAttribute(this.element, 'aria-selected', String(selected));
    setAttribute(this.element, 'id', atCursor ? CURSOR_ROW_PREFIX + index : null);
  }
}
