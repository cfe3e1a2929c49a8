// @ts-check
// Uses the players in this page's frames, and prints what they show for player_test.c to compare.
// A frame's clock is replaced by one that this script ticks.
'use strict';

const [RED, BLACK, BLUE] = [0xc80000, 0x111111, 0x2f6fd0];

/** @param {string} name */
function player(name) {
    const frame = /** @type {HTMLIFrameElement} */ (document.querySelector(`[src="${name}.html"]`));
    const page = /** @type {Document} */ (frame.contentDocument);
    const canvases = Array.from(page.querySelectorAll('canvas')).slice(0, 4);
    /** @type {(id: string) => HTMLInputElement} */
    const part = (id) => /** @type {HTMLInputElement} */ (page.getElementById(id));
    let tick = () => {};
    Object.assign(frame.contentWindow ?? {}, {
        /** @type {(action: () => void) => number} */
        setInterval(action) {
            tick = action;
            return 1;
        },
        clearInterval() {
            tick = () => {};
        },
    });
    return {
        part,
        canvases,
        tick: () => tick(),
        status: () => `${part('status').className === 'fault' ? 'RED ' : ''}${part('status').textContent}`,
        pixels: () => canvases.map((canvas) => canvas.toDataURL()).join(),
        /** @type {(key: string, on?: Element) => boolean} Whether the page left the key to the browser. */
        press: (key, on = page.body) => on.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true, cancelable: true})),
        /** @type {(id: string, value: string, event: string) => void} */
        set(id, value, event) {
            part(id).value = value;
            part(id).dispatchEvent(new Event(event));
        },
        /** @type {(rgb: number) => string} Which of the four canvases have a clear spot of this colour. */
        spots: (rgb) => canvases.map((canvas) => {
            const bytes = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
            let count = 0;
            for (let at = 0; at < bytes.length; at += 4) {
                count += Number(((bytes[at] << 16) | (bytes[at + 1] << 8) | bytes[at + 2]) === rgb);
            }
            return count >= 16 ? 'x' : '-';
        }).join(''),
        /** @type {(width: number) => boolean} Whether at this width all is in view and nothing is thin. */
        fits(width) {
            frame.width = String(width);
            frame.getBoundingClientRect();
            frame.contentWindow?.dispatchEvent(new Event('resize'));
            return page.documentElement.scrollWidth <= width &&
                canvases.every((canvas) => canvas.hidden || Math.min(canvas.width, canvas.height) >= 50);
        },
    };
}

/** @type {(name: string) => unknown[]} */
function stepping(name) {
    const {status, pixels, press, set, part} = player(name);
    const first = pixels();
    press('ArrowRight');
    const seen = [status(), pixels() !== first];
    press('End');
    seen.push(status());
    part('back').click();
    seen.push(part('slider').value);
    set('slider', '0', 'input');
    return [...seen, pixels() === first, part('slider').autocomplete, part('fault').hidden];
}

/** @type {(name: string) => unknown[]} */
function playing(name) {
    const {part, press, set, tick} = player(name);
    const state = () => `${part('play').textContent} ${part('slider').value}`;
    const seen = [press(' ', part('next')), state(), press(' ')];
    for (const action of [() => {}, () => set('speed', '250', 'change'), () => part('fault').click()]) {
        action();
        tick();
        seen.push(state());
    }
    press('Home');
    part('play').click();
    [tick, tick, tick, tick].forEach((action) => action());
    return [...seen, state()];
}

/** @type {(name: string) => unknown[]} */
function fault(name) {
    const {part, status, spots} = player(name);
    part('fault').click();
    return [part('slider').value, status(), spots(RED)];
}

/** @type {(name: string) => unknown[]} */
function layout(name) {
    const {part, press, spots, fits} = player(name);
    const piece = part('legend').textContent?.includes('penguin') ? BLUE : BLACK;
    return [1280, 960, 390].flatMap((width) => {
        const fitting = fits(width);
        return [fitting, ...['PageDown', 'End', 'Home'].map((key) => {
            press(key);
            return spots(piece).slice(0, 2);
        })];
    });
}

/** @type {(name: string) => unknown[]} */
function typing(name) {
    const {part, press, set} = player(name);
    set('move', '3', 'change');
    const seen = [part('slider').value, press('ArrowRight', part('speed'))];
    return [...seen, part('move').value, part('move').ownerDocument.title];
}

/** @type {(name: string) => unknown[]} Visits each misplaced pair, and then clicks beside one. */
function seeking(name) {
    const {part, canvases, spots} = player(name);
    const place = () => canvases[0].closest('figure')?.querySelector('small')?.textContent ?? '';
    part('fault').click();
    const places = new Set([1, 2, 3, 4].map(() => {
        part('misplaced').click();
        return place();
    }));
    const seen = [places.size, spots(RED)[0]];
    const [row, , col] = (place().match(/\d+/g) ?? []).map(Number);
    part('misplaced').click();
    const {left, top, width} = canvases[1].getBoundingClientRect();
    const [clientX, clientY] = [[left, col], [top, row]].map(([edge, at]) => edge + 13 + (at / 1999) * (width - 26) + 7);
    const other = place();
    canvases[1].dispatchEvent(new MouseEvent('click', {clientX, clientY}));
    return [...seen, place() === other ? 'unmoved' : spots(RED)[0]];
}

/** @type {(name: string) => unknown[]} */
function phone(name) {
    const {canvases, fits} = player(name);
    return [fits(390) && canvases.every((canvas) => canvas.getBoundingClientRect().bottom <= 700)];
}

/** @type {(name: string) => unknown[]} */
const caption = (name) => [player(name).part('caption').textContent?.includes('</script><b>')];

window.onload = () => {
    /** @type {Record<string, (name: string) => unknown[]>} */
    const uses = {stepping, playing, fault, layout, typing, seeking, phone, caption};
    document.body.textContent = Array.from(document.querySelectorAll('iframe'), ({title}) => {
        const [use, name] = title.split(' ');
        return `\n${title}: ${uses[use](name).join('|')}\n`;
    }).join('');
};
