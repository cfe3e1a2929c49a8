// @ts-check
// The player's controls, and its words.

/**
 * @typedef {{puzzle: string, input: string, moves: string, title: string, caption: string, fault: Fault|null,
 *     colours: number[]}} Case
 */

// The shortest time between two pictures; faster playback makes several moves in each.
const FRAME_MS = 40;
// In CSS pixels: the widest screen that counts as a phone's, the room for a panel's title, and the least
// for its pictures.
const [PHONE_WIDTH, TITLE_HEIGHT, LEAST_HEIGHT] = [700, 36, 150];

/** @type {(id: string) => HTMLInputElement} */
const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {(fault: Fault, game: Game) => string} */
function faultInWords(fault, game) {
    const [found, expected] = [fault.found, fault.expected].map((code) => String.fromCharCode(code));
    const move = `Move ${numeral(fault.moves + 1)}`;
    return {
        illegal: `${move} (${found}) is illegal: it would take the hole off the board`,
        surplus: `${move} (${found}) is one too many`,
        foreign: `${move} (${fault.quoted}) is not one of L, R, U and D`,
        gap: `${move} (${found}) follows a gap: the moves must be one unbroken line`,
        key: `${move} (${found}) is the first wrong key: the right answer has ${expected}`,
        mark: `The ${fault.panel === 0 ? 'left' : 'right'} map shows ${fault.quoted} at ` +
            `${placeInWords(fault.cell, game.cols)}, where '${expected}' is right`,
        unfinished: `All moves are legal, but the target was not reached: ${game.shortfall()}`,
        unplaced: `The answer is wrong: ${fault.reason}`,
    }[fault.kind];
}

/** @type {(game: Game, fault: Fault|null) => Entry[]} */
function legendOf(game, fault) {
    /** @type {Entry[]} */
    const entries = [...game.legend, {words: 'last move', paints: [Paint.ROUTE], shape: 'arrow'}];
    if (isLarge(game)) entries.push({words: 'the close-up; click the overview to move it', paints: [Paint.ROUTE], shape: 'frame'});
    if (fault && fault.kind !== 'unplaced') entries.push({words: 'the fault', paints: [Paint.FAULT], shape: 'ring'});
    if (fault?.kind === 'key') entries.push({words: 'the right key', paints: [Paint.GOAL], shape: 'arrow'});
    return entries;
}

/**
 * Sizes both panels so that they end within the screen. On a phone they lie one under the other
 * if that makes them larger.
 * @type {(game: Game, views: View[]) => void}
 */
function layOut(game, views) {
    const panels = element('panels');
    const room = innerHeight - panels.getBoundingClientRect().top - scrollY;
    const [whole, half] = [room, room / 2].map((height) => Math.max(height - TITLE_HEIGHT, LEAST_HEIGHT));
    const stacked = innerWidth <= PHONE_WIDTH && (isLarge(game) || half / game.rows > panels.clientWidth / 2 / game.cols);
    panels.classList.toggle('stacked', stacked);
    views.forEach((view) => view.resize(stacked ? half : whole));
}

/**
 * The game at one point of the answer, kept in step with the slider, the status and the pictures.
 * @param {Case} data
 */
function makeStage(data) {
    const game = GAMES[data.puzzle](data.input.trim().split('\n'), (panel, cell) => views[panel].changed(cell));
    let played = 0;
    const faultHere = () => (played === data.fault?.moves ? data.fault : null);
    const draw = () => views.forEach((view) => view.draw(faultHere()));
    /** @type {(panel: number, cell: number) => void} Close-ups that follow one cell are there to be compared. */
    const lookAt = (panel, cell) => {
        views.forEach((view, other) => game.focus(other, null) === game.focus(panel, null) && view.follow(cell));
        draw();
    };
    /** @type {View[]} */
    const views = game.titles.map((_, panel) => makeView(game, panel, data.colours, (cell) => lookAt(panel, cell)));
    let visited = -1;
    element('misplaced').hidden = !game.isMisplaced || !isLarge(game);
    element('misplaced').onclick = () => {
        const cells = game.rows * game.cols;
        for (let step = 1; step <= cells; step++) {
            const cell = (visited + step) % cells;
            if (game.isMisplaced?.(cell) && !views[0].shows(cell)) return lookAt(0, (visited = cell));
        }
    };
    element('legend').append(...legendOf(game, data.fault).map((entry) => legendItem(entry, data.colours)));
    layOut(game, views);
    window.onresize = () => {
        layOut(game, views);
        draw();
    };
    return {
        played: () => played,
        /** @type {(wanted: number) => void} */
        seek(wanted) {
            const end = clamp(wanted, 0, data.moves.length);
            for (; played < end; played++) game.play(data.moves[played]);
            for (; played > end; played--) game.undo();
            const fault = faultHere();
            const last = played > 0 ? ` (${data.moves[played - 1]})` : '';
            element('status').textContent = fault ? faultInWords(fault, game)
                : `Move ${numeral(played)} of ${numeral(data.moves.length)}${last}: ${game.describe()}`;
            element('status').className = fault ? 'fault' : '';
            element('slider').value = element('move').value = String(played);
            views.forEach((view, panel) => view.follow(game.focus(panel, fault)));
            draw();
        },
    };
}

/** @type {(data: Case) => void} */
function start(data) {
    const total = data.moves.length;
    const faultAt = data.fault?.moves ?? total;
    const jump = Math.max(10, Math.round(total / 20));
    element('caption').textContent = data.caption;
    element('title').textContent = data.title;
    document.title = `${data.title} \u00b7 floe player`;
    element('slider').max = element('move').max = String(total);
    element('fault').hidden = !data.fault;
    const {played, seek} = makeStage(data);
    let timer = 0;

    /** @type {(playing: boolean) => void} */
    const setPlaying = (playing) => {
        const speed = Number(element('speed').value);
        const pause = Math.max(FRAME_MS, 1000 / speed);
        window.clearInterval(timer);
        timer = !playing ? 0 : window.setInterval(() => {
            const stop = played() < faultAt ? faultAt : total;
            seek(Math.min(played() + Math.round(speed * pause / 1000), stop));
            if (played() === stop) setPlaying(false);
        }, pause);
        element('play').textContent = playing ? 'Pause' : 'Play';
        element('status').setAttribute('aria-live', playing ? 'off' : 'polite');
    };
    /** @type {(wanted: number) => void} */
    const goTo = (wanted) => {
        setPlaying(false);
        seek(wanted);
    };
    /** @type {Record<string, () => void>} */
    const actions = {
        ArrowRight: () => goTo(played() + 1),
        ArrowLeft: () => goTo(played() - 1),
        PageDown: () => goTo(played() + jump),
        PageUp: () => goTo(played() - jump),
        Home: () => goTo(0),
        End: () => goTo(total),
        ' ': () => {
            if (!timer && played() === total) seek(0);
            setPlaying(!timer);
        },
    };

    element('slider').oninput = () => goTo(Number(element('slider').value));
    element('move').onchange = () => goTo(Math.round(Number(element('move').value)));
    element('speed').onchange = () => setPlaying(timer !== 0);
    element('back').onclick = actions.ArrowLeft;
    element('next').onclick = actions.ArrowRight;
    element('play').onclick = actions[' '];
    element('fault').onclick = () => goTo(faultAt);
    window.onkeydown = (event) => {
        const taken = event.target === element('move') ||
            (event.key === ' ' && (event.target instanceof HTMLButtonElement || event.target === element('speed')));
        if (taken || !(event.key in actions) || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        actions[event.key]();
    };
    seek(0);
}

start(JSON.parse(element('case').textContent ?? ''));
