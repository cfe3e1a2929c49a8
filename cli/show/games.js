// @ts-check
// The rules of both puzzles, as the player needs them. A move takes constant time, either way.
'use strict';

/**
 * @typedef {object} Fault A floe_fault of core/instance.h.
 * @property {'unplaced'|'illegal'|'surplus'|'foreign'|'gap'|'key'|'mark'|'unfinished'} kind
 * @property {number} moves How many come before it.
 * @property {number} found
 * @property {string} quoted `found`, in words that are safe to show.
 * @property {number} expected
 * @property {number} panel
 * @property {number} cell
 * @property {string} reason
 *
 * @typedef {object} Mark Something drawn over the cells.
 * @property {'disc'|'ring'|'arrow'} shape
 * @property {number} paint
 * @property {number} cell
 * @property {number[]} [by] The rows and columns that an arrow spans.
 *
 * @typedef {{words: string, paints: number[], shape?: Mark['shape']|'frame'}} Entry Of the legend.
 *
 * @typedef {object} Game
 * @property {number} rows
 * @property {number} cols
 * @property {string[]} titles
 * @property {Entry[]} legend
 * @property {(move: string) => void} play
 * @property {() => void} undo
 * @property {(panel: number, cell: number) => number} shown A paint and its joins, as in picture.h.
 * @property {(panel: number, fault: Fault|null) => number} focus The cell that a close-up follows.
 * @property {(panel: number, fault: Fault|null) => Mark[]} marks
 * @property {(cell: number) => boolean} [isMisplaced] True for one cell of each domino that is out of place.
 * @property {() => string} describe
 * @property {() => string} shortfall What is left to do.
 *
 * @typedef {(lines: string[], changed: (panel: number, cell: number) => void) => Game} Rules
 */

const Paint = {WEST: 1, SOUTH: 4, HOLE: 5, SETTLED: 6, FREE: 10, WALL: 11, START: 12, GOAL: 13,
    VISITED: 14, FAULT: 16, ROUTE: 17};
const [PAINT_BITS, JOINS_RIGHT, JOINS_DOWN] = [0x1f, 0x40, 0x80];

/** @type {Record<string, number[]>} */
const HEADINGS = {L: [0, -1], U: [-1, 0], R: [0, 1], D: [1, 0]};

/** @type {(count: number) => string} */
const numeral = new Intl.NumberFormat('en').format;

/** @type {(cell: number, cols: number) => number[]} */
const rowAndCol = (cell, cols) => [Math.floor(cell / cols), cell % cols];

/** @type {(cell: number, cols: number) => string} */
function placeInWords(cell, cols) {
    const [row, col] = rowAndCol(cell, cols);
    return `row ${row + 1}, column ${col + 1}`;
}

/** @type {(from: number, to: number, cols: number) => Mark[]} */
function lastMove(from, to, cols) {
    const [start, end] = [rowAndCol(from, cols), rowAndCol(to, cols)];
    const by = [end[0] - start[0], end[1] - start[1]];
    return from === to ? [] : [{shape: 'arrow', paint: Paint.ROUTE, cell: from, by}];
}

/** @type {(fault: Fault|null, cell: number, heading: (move: string) => number[]) => Mark[]} */
function badMove(fault, cell, heading) {
    /** @type {Mark} */
    const ring = {shape: 'ring', paint: Paint.FAULT, cell};
    /** @type {(paint: number, code: number) => Mark} */
    const arrow = (paint, code) => ({shape: 'arrow', paint, cell, by: heading(String.fromCharCode(code))});
    switch (fault?.kind) {
    case 'key':
        return [ring, arrow(Paint.GOAL, fault.expected), arrow(Paint.FAULT, fault.found)];
    case 'illegal':
    case 'surplus':
        return [ring, arrow(Paint.FAULT, fault.found)];
    case 'foreign':
    case 'gap':
        return [ring];
    default:
        return [];
    }
}

/** @type {Rules} */
function dominoes(lines, changed) {
    const HOLE = 4;
    const JOINS = [0, 0, JOINS_RIGHT, JOINS_DOWN];
    const [rows, cols] = lines[0].split(' ').map(Number);
    const steps = [-1, -cols, 1, cols];
    const directionOf = Uint8Array.from({length: 128}, (_, code) => '>u(no'.indexOf(String.fromCharCode(code)));
    // Each cell holds the direction of its partner.
    const boards = [1, 1 + rows].map((first) => {
        const cells = new TextEncoder().encode(lines.slice(first, first + rows).join(''));
        for (let cell = 0; cell < cells.length; cell++) cells[cell] = directionOf[cells[cell]];
        return cells;
    });
    const [now, target] = boards;
    const targetHole = target.indexOf(HOLE);
    let hole = now.indexOf(HOLE);
    // Both sides are odd and the hole keeps to even cells, so each domino has one odd cell for good.
    let misplaced = 0;
    for (let cell = 1; cell < now.length; cell += 2) misplaced += Number(now[cell] !== target[cell]);
    /** @type {number[]} */
    const waysBack = [];
    /** @type {(direction: number) => number} */
    const landing = (direction) => hole + steps[direction] + steps[now[hole + steps[direction]]];
    /** @type {(direction: number) => number} Returns the move that takes it back. */
    const move = (direction) => {
        const neighbour = hole + steps[direction];
        const partner = now[neighbour];
        changed(0, hole);
        changed(0, neighbour);
        now[hole] = direction;
        hole = landing(direction);
        now[neighbour] = direction ^ 2;
        now[hole] = HOLE;
        changed(0, hole);
        misplaced += Number(partner === target[neighbour]) - Number(now[neighbour] === target[neighbour]);
        return partner ^ 2;
    };
    return {
        rows,
        cols,
        titles: ['Now', 'Target'],
        legend: [
            {words: 'the hole', paints: [Paint.HOLE], shape: 'disc'},
            {words: 'in place', paints: [Paint.SETTLED]},
            {words: 'the four kinds of domino; under Now, out of place', paints: [0, 1, 2, 3].map((kind) => Paint.WEST + kind)},
        ],
        play: (letter) => void waysBack.push(move('LURD'.indexOf(letter))),
        undo: () => void move(waysBack.pop() ?? 0),
        shown(panel, cell) {
            const direction = boards[panel][cell];
            if (direction === HOLE) return Paint.FREE;
            const settled = panel === 0 && direction === target[cell];
            return (settled ? Paint.SETTLED : Paint.WEST + (direction ^ (2 * (cell & 1)))) | JOINS[direction];
        },
        focus: (_, fault) => (fault?.kind === 'unfinished' ? fault.cell : hole),
        marks(panel, fault) {
            if (panel === 1) return [{shape: 'disc', paint: Paint.HOLE, cell: targetHole}];
            const before = waysBack.length > 0 && !fault ? landing(waysBack[waysBack.length - 1]) : hole;
            return [{shape: 'disc', paint: Paint.HOLE, cell: hole}, ...lastMove(before, hole, cols),
                ...badMove(fault, hole, (letter) => HEADINGS[letter])];
        },
        isMisplaced: (cell) => cell % 2 === 1 && now[cell] !== target[cell],
        describe: () => (misplaced === 0 ? 'the target is reached' : `the hole is at ${placeInWords(hole, cols)}`),
        shortfall: () => `${numeral(misplaced)} ${misplaced === 1 ? 'domino is' : 'dominoes are'} out of place`,
    };
}

/** @type {Rules} */
function penguins(lines, changed) {
    const maps = [0, 1].map((side) => lines.map((line) => line.split(' ')[side]).join(''));
    const [rows, cols] = [lines.length, maps[0].length / lines.length];
    const goals = [cols - 1, 0];
    const ways = goals.map((goal) => [(rows - 1) * cols + goal]);
    const visits = ways.map((way) => new Uint32Array(rows * cols).fill(1, way[0], way[0] + 1));
    /** @type {(side: number) => number} */
    const place = (side) => ways[side][ways[side].length - 1];
    /** @type {(side: number, key: string) => number[]} */
    const heading = (side, key) => [HEADINGS[key][0], HEADINGS[key][1] * (1 - 2 * side)];
    const describe = () => `${goals.filter((goal, side) => place(side) === goal).length} of 2 penguins are home`;
    return {
        rows,
        cols,
        titles: ['Left', 'Right (mirrored)'],
        legend: [
            {words: 'penguin', paints: [Paint.START], shape: 'disc'},
            {words: 'goal', paints: [Paint.GOAL], shape: 'ring'},
            {words: 'wall', paints: [Paint.WALL]},
            {words: 'visited (A)', paints: [Paint.VISITED]},
        ],
        play: (key) => ways.forEach((way, side) => {
            const [down, across] = heading(side, key);
            const col = (place(side) % cols) + across;
            const next = place(side) + down * cols + across;
            way.push(col >= 0 && col < cols && maps[side][next] === '.' ? next : place(side));
            visits[side][place(side)]++;
            changed(side, place(side));
        }),
        undo: () => ways.forEach((way, side) => {
            changed(side, place(side));
            visits[side][way.pop() ?? 0]--;
        }),
        shown: (side, cell) => (maps[side][cell] === '#' ? Paint.WALL : visits[side][cell] > 0 ? Paint.VISITED : Paint.FREE),
        focus: (side, fault) => (fault?.kind === 'mark' && fault.panel === side ? fault.cell : place(side)),
        marks(side, fault) {
            const cell = place(side);
            /** @type {Mark[]} */
            const marks = [{shape: 'ring', paint: Paint.GOAL, cell: goals[side]}, {shape: 'disc', paint: Paint.START, cell}];
            if (!fault) return [...marks, ...lastMove(ways[side][ways[side].length - 2] ?? cell, cell, cols)];
            if (fault.kind === 'mark' && fault.panel === side) marks.push({shape: 'ring', paint: Paint.FAULT, cell: fault.cell});
            if (fault.kind === 'unfinished' && cell !== goals[side]) marks.push({shape: 'ring', paint: Paint.FAULT, cell});
            return [...marks, ...badMove(fault, cell, (key) => heading(side, key))];
        },
        describe,
        shortfall: describe,
    };
}

/** @type {Record<string, Rules>} */
const GAMES = {dominoes, penguins};
