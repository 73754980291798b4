// A boolean tree over kernel operations, simplified as it is built, and its program.
import { NO_MATCH, UNRANKED } from '../../query/grade.ts';
import * as format from './format.ts';

interface Traits {
  /** A rough price for each entry; cheap conditions run first. */
  cost: number;
  bestGrade: number;
  /** It is the same for all entries of one name. */
  byName: boolean;
  /** The stack slots that it needs. */
  height: number;
}

export type Condition = Traits &
  (
    | { kind: 'operation'; words: number[] }
    | { kind: 'all' | 'any'; children: Condition[] }
    | { kind: 'not'; child: Condition }
  );

/** A child this deep goes first whatever it costs, which keeps the stack logarithmic. */
const DEEP = 4;

export function operation(words: number[], traits: Partial<Traits> = {}): Condition {
  const defaults = { cost: 1, bestGrade: UNRANKED, byName: false, height: 0 };
  return { kind: 'operation', words, ...defaults, ...traits };
}

export function constant(grade: number): Condition {
  return operation([format.OP_CONSTANT, grade], { cost: 0, bestGrade: grade, byName: true });
}

export const ALWAYS = constant(UNRANKED);
export const NEVER = constant(NO_MATCH);

export function not(child: Condition): Condition {
  if (child === ALWAYS || child === NEVER) return child === ALWAYS ? NEVER : ALWAYS;
  const { cost, byName, height } = child;
  // A negation rules few entries out, so it runs after its equals.
  return { kind: 'not', child, cost: cost * 1.5, bestGrade: UNRANKED, byName, height };
}

export function all(conditions: Condition[]): Condition {
  if (conditions.includes(NEVER)) return NEVER;
  return group('all', conditions, ALWAYS);
}

export function any(conditions: Condition[]): Condition {
  return group('any', conditions, NEVER);
}

export function conjuncts(condition: Condition): Condition[] {
  return condition.kind === 'all' ? condition.children : [condition];
}

function group(kind: 'all' | 'any', conditions: Condition[], neutral: Condition): Condition {
  const depthOf = ({ height }: Condition): number => (height >= DEEP ? height : 0);
  const children = conditions
    .flatMap((condition) => (condition.kind === kind ? condition.children : [condition]))
    .filter((condition) => condition !== neutral)
    .sort((a, b) => depthOf(b) - depthOf(a) || a.cost - b.cost);
  if (children.length <= 1) return children[0] ?? neutral;
  return {
    kind,
    children,
    cost: children.reduce((sum, child) => sum + child.cost, 0),
    bestGrade: Math.max(...children.map((child) => child.bestGrade)),
    byName: children.every((child) => child.byName),
    height: Math.max(...children.map((child, index) => child.height + Math.min(index, 1))),
  };
}

/** The program's words, for a plan in which they begin at `origin`. */
export function programOf(root: Condition, origin: number): Uint32Array {
  const operations: number[][] = [];
  function emit(condition: Condition): void {
    if (condition.kind === 'operation') {
      operations.push(condition.words);
    } else if (condition.kind === 'not') {
      emit(condition.child);
      operations.push([format.OP_NOT]);
    } else {
      const isAll = condition.kind === 'all';
      emit(condition.children[0]);
      for (const child of condition.children.slice(1)) {
        const guard = [isAll ? format.OP_GUARD_AND : format.OP_GUARD_OR, 0, child.bestGrade];
        operations.push(guard);
        emit(child);
        operations.push([isAll ? format.OP_JOIN_AND : format.OP_JOIN_OR]);
        guard[1] = origin + operations.length * format.OP_WORDS;
      }
    }
  }
  emit(root);
  operations.push([format.OP_END]);
  const words = new Uint32Array(operations.length * format.OP_WORDS);
  operations.forEach((each, index) => words.set(each, index * format.OP_WORDS));
  return words;
}
