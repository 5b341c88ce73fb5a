/* The report's page in a browser: node page_test.js FOLDER LABEL [SCREENSHOTS]
 * tests/full/browser fills the folder. */
/* eslint-env browser, es2020 */
'use strict';

const assert = require('assert').strict;
const fs = require('fs');
const {after, before, test} = require('node:test');
const {Tab} = require('./chromium');

const [folder, label, screenshots] = process.argv.slice(2);
const SCREENS = {
    light : {},
    dark : {scheme : 'dark'},
    phone : {width : 390}
};

let tab;
before(async () => { tab = await Tab.start(`${folder}/profile`); });
after(() => tab.close());

const open = (page, screen) => tab.open(`${folder}/${page}.html`, screen);
const texts = selector => tab.ask(
    s => [...document.querySelectorAll(s)].filter(e => e.offsetParent).map(e => e.textContent),
    selector);
const column = n => texts(`.sortable td:nth-child(${n})`);
const sortBy = n => tab.click(`.sortable th:nth-child(${n}) button`);
const otherRequests = () => tab.requests.slice(1).filter(url => !url.startsWith('data:'));

test('a page that needs another file would be noticed', async () => {
    fs.writeFileSync(`${folder}/needy.html`, '<!DOCTYPE html><img src="missing.png">');
    await open('needy');
    assert.match(otherRequests().join(), /missing\.png$/);
});

for (const page of ['reference', 'known', 'overlay']) {
    for (const [name, screen] of Object.entries(SCREENS)) {
        test(`${page}, ${name}: whole, silent, and within the screen`, async () => {
            await open(page, screen);
            const seen = await tab.ask(
                () => ({
                    width : document.documentElement.scrollWidth,
                    cards : document.querySelectorAll('article').length,
                    plots : [...document.images ].filter(image => image.naturalWidth > 0).length,
                    boards : document.querySelectorAll('article figure svg').length,
                    first : document.querySelector('table, img').classList[0]
                }));
            if (screenshots)
                fs.writeFileSync(`${screenshots}/${page}-${name}.png`, await tab.screenshot());
            const cards = page === 'reference' ? 8 : 2;
            assert.deepEqual(seen, {
                width : screen.width || 1200,
                cards,
                plots : cards,
                boards : cards,
                first : 'speed-ups'
            });
            assert.deepEqual(otherRequests(), []);
            assert.deepEqual(tab.complaints, []);
        });
    }
}

test('the page and its plots have one ground, light or dark', async () => {
    const reds = () => tab.ask(() => {
        const red = colour => Number(colour.match(/\d+/)[0]);
        const style = getComputedStyle(document.body);
        const canvas = document.createElement('canvas').getContext('2d');
        canvas.drawImage(document.images[0], 0, 0, 300, 150);
        const plot = canvas.getImageData(3, 146, 1, 1).data[0];
        return {ground : red(style.backgroundColor), ink : red(style.color), plot};
    });
    for (const [screen, sign] of [[ SCREENS.light, 1 ], [ SCREENS.dark, -1 ]]) {
        await open('known', screen);
        const {ground, ink, plot} = await reds();
        assert.ok(sign * (ground - ink) > 150);
        assert.equal(plot, ground);
    }
});

test('a heading sorts by value, both ways, with failures last', async () => {
    await open('known');
    await sortBy(4);
    let times = await column(4);
    assert.deepEqual([...times.slice(0, 3), ...times.slice(-3) ],
                     [ '125 ns', '500 ns', '1.00 µs', '41.0 ms', 'timeout', 'skipped' ]);
    await sortBy(4);
    times = await column(4);
    assert.deepEqual([ times[0], ...times.slice(-3) ],
                     [ '41.0 ms', '125 ns', 'timeout', 'skipped' ]);
    assert.deepEqual(await texts('th[aria-sort=descending]'), [ 'time per board' ]);
    await sortBy(2);
    assert.deepEqual(await column(2), [...Array(16).fill('maze'), ...Array(16).fill('open') ]);
    assert.deepEqual(await texts('th[aria-sort]'), [ 'workload' ]);
});

test('the filter keeps the rows that have every word', async () => {
    await open('known');
    await tab.click('input');
    await tab.send('Input.insertText', {text : 'Wave 20x20'});
    assert.deepEqual(await column(4), [ '500 ns', '8.00 µs' ]);
});

test('a name stays text', async () => {
    await open('known');
    for (const selector of ['.speed-ups thead th', '.key .name', '.sortable td', '#ranking td'])
        assert.ok((await texts(selector)).includes(label), selector);
    assert.deepEqual(await tab.ask(() => [document.scripts.length, document.title]),
                     [ 1, 'pivotbench: cold timings' ]);
});

test('only an overlay warns', async () => {
    await open('overlay');
    assert.match((await texts('.warning')).join(), /not a fair comparison/);
    await open('known');
    assert.deepEqual(await texts('.warning'), []);
});
