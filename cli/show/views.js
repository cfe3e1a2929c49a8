// @ts-check
// Draws a game: for each panel a close-up, and an overview if the close-up cannot hold it all.
// Neither visits every cell, so a step costs about the same on a board of any size.

/**
 * @typedef {CanvasRenderingContext2D} Pen
 * @typedef {object} View
 * @property {(cell: number) => void} changed
 * @property {(cell: number) => void} follow Brings the cell into the close-up.
 * @property {(cell: number) => boolean} shows Whether the close-up has the cell.
 * @property {(height: number) => void} resize
 * @property {(fault: Fault|null) => void} draw
 */

// In cells: the longest side that is shown whole, a close-up's side, and how near to its edge the
// focus may come before the close-up moves.
const [WHOLE_SIDE, CLOSE_SIDE, LEEWAY] = [25, 15, 3];
// An overview has at most this many tiles a side, so that each tile gets a pixel on a phone too.
const TILES = 128;
// Misplaced dominoes are ringed in the overview if they lie in no more tiles than this.
const FEW_TILES = 40;
// In CSS pixels.
const [LARGEST_CELL, THINNEST_OVERVIEW, OVERVIEW_RIM, MARKER, BETWEEN_VIEWS] = [64, 36, 13, 13, 4];

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @type {(game: Game) => boolean} */
const isLarge = (game) => Math.max(game.rows, game.cols) > WHOLE_SIDE;

/** @type {(paint: number) => boolean} */
const isDomino = (paint) => paint >= Paint.WEST && paint <= Paint.SOUTH;

/** @type {(rgb: number) => string} */
const ink = (rgb) => `#${rgb.toString(16).padStart(6, '0')}`;

/** @type {(canvas: HTMLCanvasElement) => Pen} */
const penOf = (canvas) => /** @type {Pen} */ (canvas.getContext('2d'));

/** @type {(canvas: HTMLCanvasElement, width: number, height: number) => void} In CSS pixels. */
function setSize(canvas, width, height) {
    [canvas.width, canvas.height] = [width, height].map((side) => Math.round(side * devicePixelRatio));
    [canvas.style.width, canvas.style.height] = [`${width}px`, `${height}px`];
    penOf(canvas).scale(devicePixelRatio, devicePixelRatio);
}

/** @type {(pen: Pen, colour: string, width: number) => void} A white edge sets it off from any cell. */
function strokePath(pen, colour, width) {
    [pen.lineCap, pen.lineJoin, pen.strokeStyle, pen.lineWidth] = ['round', 'round', '#fff', width + 2];
    pen.stroke();
    [pen.strokeStyle, pen.lineWidth] = [colour, width];
    pen.stroke();
}

/** @type {(pen: Pen, mark: Omit<Mark, 'cell'>, colour: string, x: number, y: number, size: number) => void} */
function drawMark(pen, mark, colour, x, y, size) {
    const width = Math.max(2, size / (mark.paint === Paint.ROUTE ? 14 : 9));
    pen.beginPath();
    if (mark.by) {
        const angle = Math.atan2(mark.by[0], mark.by[1]);
        // The last move's arrow stops short of the piece that made it.
        const length = size * (Math.hypot(...mark.by) + (mark.paint === Paint.ROUTE ? -0.4 : 0.25));
        const [tipX, tipY] = [x + length * Math.cos(angle), y + length * Math.sin(angle)];
        pen.moveTo(x, y);
        pen.lineTo(tipX, tipY);
        for (const barb of [angle - 0.6, angle + 0.6]) {
            pen.moveTo(tipX - 0.33 * size * Math.cos(barb), tipY - 0.33 * size * Math.sin(barb));
            pen.lineTo(tipX, tipY);
        }
    } else {
        pen.arc(x, y, size * (mark.shape === 'disc' ? 0.26 : 0.52), 0, 2 * Math.PI);
    }
    strokePath(pen, colour, width);
    pen.fillStyle = colour;
    if (mark.shape === 'disc') pen.fill();
}

/**
 * One paint for each block of cells, worked out again only after a change in the block.
 * @param {Game} game
 * @param {number} panel
 */
function makeTiles(game, panel) {
    const [high, wide] = [game.rows, game.cols].map((side) => Math.ceil(side / TILES));
    const [rows, cols] = [Math.ceil(game.rows / high), Math.ceil(game.cols / wide)];
    const STALE = 0;
    const paints = new Uint8Array(rows * cols);
    /** @type {(top: number, left: number) => number} One misplaced domino colours its whole tile. */
    const summarise = (top, left) => {
        const [bottom, right] = [Math.min(top + high, game.rows), Math.min(left + wide, game.cols)];
        for (let row = top; row < bottom; row++) {
            for (let col = left; col < right; col++) {
                const paint = game.shown(panel, row * game.cols + col) & PAINT_BITS;
                if (isDomino(paint)) return paint;
            }
        }
        return game.shown(panel, top * game.cols + left) & PAINT_BITS;
    };
    return {
        rows,
        cols,
        high,
        wide,
        /** @type {(cell: number) => void} */
        changed(cell) {
            paints[Math.floor(cell / game.cols / high) * cols + Math.floor((cell % game.cols) / wide)] = STALE;
        },
        /** @type {() => Uint8Array} */
        paints() {
            for (let tile = paints.indexOf(STALE); tile >= 0; tile = paints.indexOf(STALE, tile + 1)) {
                paints[tile] = summarise(Math.floor(tile / cols) * high, (tile % cols) * wide);
            }
            return paints;
        },
    };
}

/**
 * A pixel of the overview can be many cells, so a click means the nearest misplaced domino within a
 * ring's width, if there is one. `down` and `across` are the pixels of a cell.
 * @type {(game: Game, row: number, col: number, down: number, across: number) => number}
 */
function snap(game, row, col, down, across) {
    let [best, least] = [row * game.cols + col, 2 * MARKER];
    const [high, wide] = [Math.ceil(least / down), Math.ceil(least / across)];
    for (let y = Math.max(row - high, 0); y <= Math.min(row + high, game.rows - 1); y++) {
        for (let x = Math.max(col - wide, 0); x <= Math.min(col + wide, game.cols - 1); x++) {
            const distance = game.isMisplaced?.(y * game.cols + x) ? Math.hypot((y - row) * down, (x - col) * across) : least;
            if (distance < least) [best, least] = [y * game.cols + x, distance];
        }
    }
    return best;
}

/**
 * @param {Game} game
 * @param {number} panel
 * @param {HTMLCanvasElement} canvas
 * @param {(cell: number) => void} chosen Is told where the user clicks.
 */
function makeOverview(game, panel, canvas, chosen) {
    const tiles = makeTiles(game, panel);
    const image = new ImageData(tiles.cols, tiles.rows);
    const sheet = Object.assign(document.createElement('canvas'), {width: tiles.cols, height: tiles.rows});
    let [across, down] = [1, 1]; // CSS pixels a cell
    canvas.onclick = (event) => chosen(snap(game,
        clamp(Math.floor((event.offsetY - OVERVIEW_RIM) / down), 0, game.rows - 1),
        clamp(Math.floor((event.offsetX - OVERVIEW_RIM) / across), 0, game.cols - 1), down, across));
    return {
        changed: tiles.changed,
        /** @type {(width: number, height: number) => void} */
        fit(width, height) {
            const scale = Math.min((width - 2 * OVERVIEW_RIM) / game.cols, (height - 2 * OVERVIEW_RIM) / game.rows);
            [across, down] = [game.cols, game.rows].map((side) => Math.max(scale, THINNEST_OVERVIEW / side));
            setSize(canvas, across * game.cols + 2 * OVERVIEW_RIM, down * game.rows + 2 * OVERVIEW_RIM);
        },
        /** @type {(colours: number[], marks: Mark[], frame: number[], ringMisplaced: boolean) => void} */
        draw(colours, marks, [top, left, rows, cols], ringMisplaced) {
            /** @type {number[]} */
            const misplaced = [];
            const paints = tiles.paints();
            paints.forEach((paint, tile) => {
                const rgb = colours[paint];
                image.data[4 * tile] = rgb >> 16;
                image.data[4 * tile + 1] = (rgb >> 8) & 255;
                image.data[4 * tile + 2] = rgb & 255;
                image.data[4 * tile + 3] = 255;
                if (panel === 0 && isDomino(paint)) misplaced.push(tile);
            });
            penOf(sheet).putImageData(image, 0, 0);
            const pen = penOf(canvas);
            pen.clearRect(0, 0, canvas.clientWidth + 1, canvas.clientHeight + 1);
            pen.save();
            pen.translate(OVERVIEW_RIM, OVERVIEW_RIM);
            pen.imageSmoothingEnabled = false;
            // Pale, so that the markers stand out.
            pen.globalAlpha = ringMisplaced ? 1 : 0.6;
            pen.drawImage(sheet, 0, 0, game.cols / tiles.wide, game.rows / tiles.high, 0, 0, across * game.cols, down * game.rows);
            pen.globalAlpha = 1;
            // Scaling down drops tiles, so where they are small the misplaced ones are drawn again.
            const [tileWidth, tileHeight] = [tiles.wide * across, tiles.high * down];
            for (const tile of Math.min(tileWidth, tileHeight) < 2 ? misplaced : []) {
                const [row, col] = rowAndCol(tile, tiles.cols);
                pen.fillStyle = ink(colours[paints[tile]]);
                pen.fillRect(Math.floor(col * tileWidth), Math.floor(row * tileHeight), Math.max(Math.ceil(tileWidth), 2), Math.max(Math.ceil(tileHeight), 2));
            }
            const [width, height] = [cols * across, rows * down].map((side) => Math.max(side, 1.3 * MARKER));
            pen.beginPath();
            pen.rect((left + cols / 2) * across - width / 2, (top + rows / 2) * down - height / 2, width, height);
            strokePath(pen, ink(colours[Paint.ROUTE]), 1.5);
            for (const tile of ringMisplaced && misplaced.length <= FEW_TILES && tiles.high * tiles.wide > 1 ? misplaced : []) {
                const [row, col] = rowAndCol(tile, tiles.cols);
                drawMark(pen, {shape: 'ring', paint: Paint.FAULT}, ink(colours[Paint.FAULT]),
                    (col + 0.5) * tiles.wide * across, (row + 0.5) * tiles.high * down, 1.6 * MARKER);
            }
            for (const mark of marks.filter(({by}) => !by)) {
                const [row, col] = rowAndCol(mark.cell, game.cols);
                drawMark(pen, mark, ink(colours[mark.paint]), (col + 0.5) * across, (row + 0.5) * down, MARKER);
            }
            pen.restore();
        },
    };
}

/**
 * @param {Game} game
 * @param {number} panel
 * @param {HTMLCanvasElement} canvas
 */
function makeCloseUp(game, panel, canvas) {
    // It reaches one cell past the board's edge, where an illegal move's arrow ends.
    const sides = [game.rows, game.cols];
    const [rows, cols] = sides.map((side) => Math.min(side + 2, isLarge(game) ? CLOSE_SIDE : Infinity));
    let corner = [-1, -1];
    let size = 1; // CSS pixels a cell
    return {
        /** @type {(width: number, height: number) => number} Returns the width that it takes. */
        fit(width, height) {
            const most = Math.min(width / cols, height / rows, LARGEST_CELL);
            size = Math.max(1, Math.floor(most * devicePixelRatio)) / devicePixelRatio;
            setSize(canvas, cols * size, rows * size);
            return cols * size;
        },
        /** @type {(cell: number) => void} It stays still while it can, so that the eye can follow. */
        follow(cell) {
            corner = rowAndCol(cell, game.cols).map((at, axis) => {
                const span = [rows, cols][axis];
                const inside = at - corner[axis] >= LEEWAY && at - corner[axis] < span - LEEWAY;
                return inside ? corner[axis] : clamp(at - (span >> 1), -1, sides[axis] + 1 - span);
            });
        },
        /** @type {() => number[]} The top, left, rows and columns of the cells in view. */
        frame() {
            const [top, left] = corner.map((at) => Math.max(at, 0));
            return [top, left, Math.min(corner[0] + rows, game.rows) - top, Math.min(corner[1] + cols, game.cols) - left];
        },
        /** @type {(colours: number[], marks: Mark[]) => void} */
        draw(colours, marks) {
            const pen = penOf(canvas);
            const gap = Math.max(1, Math.round(size * devicePixelRatio / 12)) / devicePixelRatio;
            const [top, left, high, wide] = this.frame();
            pen.clearRect(0, 0, (cols + 1) * size, (rows + 1) * size);
            for (let row = top; row < top + high; row++) {
                for (let col = left; col < left + wide; col++) {
                    const shown = game.shown(panel, row * game.cols + col);
                    pen.fillStyle = ink(colours[shown & PAINT_BITS]);
                    pen.fillRect((col - corner[1]) * size, (row - corner[0]) * size,
                        size - (shown & JOINS_RIGHT ? 0 : gap), size - (shown & JOINS_DOWN ? 0 : gap));
                }
            }
            for (const mark of marks) {
                const [y, x] = rowAndCol(mark.cell, game.cols).map((at, axis) => (at - corner[axis] + 0.5) * size - gap / 2);
                drawMark(pen, mark, ink(colours[mark.paint]), x, y, size);
            }
        },
    };
}

/** @type {(game: Game, panel: number, colours: number[], chosen: (cell: number) => void) => View} */
function makeView(game, panel, colours, chosen) {
    const figure = document.querySelectorAll('figure')[panel];
    const [near, far] = Array.from(figure.querySelectorAll('canvas'));
    const closeUp = makeCloseUp(game, panel, near);
    const overview = isLarge(game) ? makeOverview(game, panel, far, chosen) : null;
    const alarmed = colours.map((rgb, paint) => (isDomino(paint) ? colours[Paint.FAULT] : rgb));
    far.hidden = !overview;
    const [title, place] = Array.from(figure.children[0].children);
    title.textContent = game.titles[panel];
    return {
        changed: overview?.changed ?? (() => {}),
        follow: closeUp.follow,
        shows(cell) {
            const [[row, col], [top, left, rows, cols]] = [rowAndCol(cell, game.cols), closeUp.frame()];
            return row >= top && row < top + rows && col >= left && col < left + cols;
        },
        resize(height) {
            const width = figure.clientWidth - 1;
            // A wide board's overview lies under the close-up, and any other's beside it.
            const under = game.cols > 3 * game.rows;
            const taken = closeUp.fit(overview && !under ? 0.56 * width : width, height);
            overview?.fit(under ? width : width - taken - BETWEEN_VIEWS, height);
        },
        draw(fault) {
            const alarm = panel === 0 && fault?.kind === 'unfinished';
            const marks = game.marks(panel, fault);
            closeUp.draw(alarm ? alarmed : colours, marks);
            overview?.draw(alarm ? alarmed : colours, marks, closeUp.frame(), alarm);
            const [top, left, rows, cols] = closeUp.frame();
            if (overview) place.textContent = `rows ${top + 1}\u2013${top + rows}, columns ${left + 1}\u2013${left + cols}`;
        },
    };
}

/** @type {(entry: Entry, colours: number[]) => HTMLElement} */
function legendItem({words, paints, shape}, colours) {
    const SIDE = 20;
    const item = document.createElement('li');
    const canvas = document.createElement('canvas');
    const pen = penOf(canvas);
    setSize(canvas, SIDE * paints.length, SIDE);
    paints.forEach((paint, index) => {
        pen.fillStyle = pen.strokeStyle = ink(colours[paint]);
        if (!shape) pen.fillRect(index * SIDE + 1, 1, SIDE - 2, SIDE - 2);
        else if (shape === 'frame') pen.strokeRect(2, 2, SIDE - 4, SIDE - 4);
        else if (shape === 'arrow') drawMark(pen, {shape, paint, by: [0, 1]}, pen.fillStyle, 2, SIDE / 2, paint === Paint.ROUTE ? 26 : 13);
        else drawMark(pen, {shape, paint}, pen.fillStyle, SIDE / 2, SIDE / 2, shape === 'disc' ? SIDE : 14);
    });
    item.append(canvas, words);
    return item;
}
