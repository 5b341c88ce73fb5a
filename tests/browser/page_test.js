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
    phone : {width : 390},
    paper : {width : 700, media : 'print'}
};

let tab;
before(async () => { tab = await Tab.start(`${folder}/profile`); });
after(() => tab.close());

const open = (page, screen) => tab.open(`${folder}/${page}.html`, screen);
const texts = selector => tab.ask(s => [...document.querySelectorAll(s)]
                                           .filter(e => e.getClientRects().length)
                                           .map(e => e.textContent),
                                  selector);
const column = n => texts(`.sortable tbody tr > :nth-child(${n})`);
const sortBy = n => tab.click(`.sortable th:nth-child(${n}) button`);
const otherRequests = () => tab.requests.slice(1).filter(url => !url.startsWith('data:'));

test('a page that needs another file would be noticed', async () => {
    fs.writeFileSync(`${folder}/needy.html`, '<!DOCTYPE html><img src="missing.png">');
    await open('needy');
    assert.match(otherRequests().join(), /missing\.png$/);
});

for (const page of ['reference', 'known', 'overlay', 'history', 'density', 'details']) {
    for (const [name, screen] of Object.entries(SCREENS)) {
        test(`${page}, ${name}: whole, silent, and within the screen`, async () => {
            await open(page, screen);
            const seen = await tab.ask(() => {
                const all = selector => [...document.querySelectorAll(selector)];
                const marker = use => use.getBoundingClientRect().width > 0;
                return {
                    width : document.documentElement.scrollWidth,
                    keysWithoutPlot : all('.key').length - all('.plot + .key').length,
                    cardsWithoutBoard : all('article').length - all('article figure svg').length,
                    markers : all('.series use').length > 0 && all('.series use').every(marker),
                    valuesWithoutMarker :
                        all('[data-values]')
                            .filter(line => JSON.parse(line.dataset.values).length !==
                                            line.querySelectorAll('use').length)
                            .length,
                    links : all('nav a').map(a => a.hash).join() ===
                                all('section').map(section => `#${section.id}`).join()
                };
            });
            if (screenshots)
                fs.writeFileSync(`${screenshots}/${page}-${name}.png`, await tab.screenshot());
            assert.deepEqual(seen, {
                width : screen.width || 1200,
                keysWithoutPlot : 0,
                cardsWithoutBoard : 0,
                markers : true,
                valuesWithoutMarker : 0,
                links : true
            });
            assert.deepEqual(otherRequests(), []);
            assert.deepEqual(tab.complaints, []);
        });
    }
}

test('the page opens with the puzzle, what a workload is, and who won', async () => {
    await open('known');
    const [first] = await texts('p');
    assert.match(first, /^In the Moving Blocks puzzle, a robot .* a workload is one kind of board/);
    assert.match(
        first,
        /wavefront was the fastest of 4 .* 32.0 µs .*distance only.* 2.00× faster than bfs\.$/);
    await tab.click('nav a[href="#figures"]');
    assert.equal(await tab.ask(() => location.hash), '#figures');
    await open('details');
    for (const text of await texts('.summary, .caption:has(+ .hint), .plot'))
        assert.match(text, /with the route/);
});

test('the plots follow the theme, and a line has the colour of its key', async () => {
    const colours = () => tab.ask(() => {
        const style = selector => getComputedStyle(document.querySelector(selector));
        return {
            ink : style('body').color,
            grounds : document.querySelectorAll('.plot rect').length,
            text : style('.plot text').fill,
            key : style('.key [data-name=wavefront] .swatch').color,
            line : style('[data-values][data-name=wavefront] path').stroke,
            marker : style('[data-values][data-name=wavefront] use').color
        };
    });
    const seen = [];
    for (const screen of [SCREENS.light, SCREENS.dark]) {
        await open('known', screen);
        const {ink, grounds, text, key, line, marker} = await colours();
        assert.deepEqual([ grounds, text, line, marker ], [ 0, ink, key, key ]);
        seen.push(ink, key);
    }
    assert.equal(new Set(seen).size, 4);
});

test('a phone keeps the intervals, the × and the names of the rows', async () => {
    await open('known', SCREENS.phone);
    assert.deepEqual((await texts('.ranking small')).slice(0, 2),
                     [ '25.6 µs to 41.6 µs', '2.00 to 2.00' ]);
    assert.deepEqual(await texts('.speed-ups tbody tr:first-child .unit'), [ '×', '× slower' ]);
    for (const page of ['reference', 'overlay', 'details']) {
        await open(page, SCREENS.phone);
        const swiped = await tab.ask(() => [...document.querySelectorAll('.scroll')].map(box => {
            box.scrollLeft = 10000;
            const name = box.querySelector('tbody th').getBoundingClientRect();
            return {moved : box.scrollLeft > 0, kept : name.left >= 0 && name.right < 240};
        }));
        assert.equal((await texts('p.hint')).length, swiped.filter(box => box.moved).length);
        assert.ok(swiped.some(box => box.moved) && swiped.every(box => box.kept), page);
    }
});

test('every speed-up is the ratio of the two times that are shown', async () => {
    const UNITS = {ns : 1, µs : 1e3, ms : 1e6, s : 1e9};
    const ns = text => parseFloat(text) * UNITS[text.split(' ')[1]];
    const expect = (text, base, time) => {
        const factor = Number(text.match(/[\d.,]+(?=×)/)[0].replace(/,/g, ''));
        const ratio = text.includes('slower') ? ns(time) / ns(base) : ns(base) / ns(time);
        assert.ok(Math.abs(factor / ratio - 1) < 0.0051, `${base} / ${time} is not ${text}`);
    };
    const rows = selector =>
        tab.ask(s => [...document.querySelectorAll(`${s} tbody tr`)].map(
                    row => [...row.cells].map(cell => cell.innerText.split('\n'))),
                selector);
    await open('reference');
    for (const row of await rows('.speed-ups'))
        row.filter(([ text ]) => text.includes('×'))
            .forEach(([ text, time ]) => expect(text, row[1][0], time));
    const ranking = await rows('.ranking'), base = ranking.find(row => row[3][1] === 'baseline');
    ranking.forEach((row, i) => {
        expect(row[3][0], base[2][0], row[2][0]);
        assert.ok(i === 0 || ns(ranking[i - 1][2][0]) <= ns(row[2][0]));
    });
    const results = (await rows('.sortable')).map(row => row.flat());
    const bases =
        new Map(results.filter(row => row[6] === 'baseline').map(row => [row[1] + row[2], row[3]]));
    const compared = results.filter(row => row[6].includes('×'));
    assert.ok(compared.length > 400);
    compared.forEach(row => expect(row[6], bases.get(row[1] + row[2]), row[3]));
});

test('the best line is on top, and the key singles out any lines', async () => {
    const bright = () =>
        tab.ask(() => [...document.querySelector('.plot').querySelectorAll('[data-values]')]
                          .filter(line => getComputedStyle(line).opacity === '1')
                          .map(line => line.dataset.name));
    await open('known');
    const all = [ label, 'bitset', 'bfs', 'wavefront' ];
    assert.deepEqual(await bright(), all);
    await tab.click('.key [data-name=bitset] button');
    assert.deepEqual(await bright(), [ 'bitset' ]);
    await tab.click('.key [data-name=bfs] button');
    assert.deepEqual(await bright(), [ 'bitset', 'bfs' ]);
    assert.deepEqual(await texts('article:first-child [aria-pressed=true] .name'),
                     [ 'bfs', 'bitset' ]);
    await tab.click('.key [data-name=bitset] button');
    await tab.click('.key [data-name=bfs] button');
    assert.deepEqual(await bright(), all);
});

test('on a phone, speed-ups that are 10% apart are drawn a marker apart', async () => {
    await open('reference', SCREENS.phone);
    const gaps =
        await tab.ask(() => [...document.querySelectorAll('#speed-up .chart')].flatMap(chart => {
            const plot = [...chart.querySelectorAll('.plot') ].pop();
            const points = name => {
                const line = plot.querySelector(`[data-values][data-name=${name}]`);
                return [...line.querySelectorAll('use') ].map(
                    (use, i) => ({
                        top : use.getBoundingClientRect().top +
                                  use.getBoundingClientRect().height / 2,
                        value : parseFloat(JSON.parse(line.dataset.values)[i].split(': ')[1])
                    }));
            };
            const base = points('bfs');
            return [ 'bitset', 'bidirectional' ].flatMap(
                name => points(name).flatMap(
                    ({top, value}, i) =>
                        Math.abs(Math.log(value)) > 0.095 ? [ Math.abs(top - base[i].top) ] : []));
        }));
    assert.ok(gaps.length > 40 && Math.min(...gaps) > 7, `${gaps.length}, ${Math.min(...gaps)}`);
});

test('a point shows its value on hover and on a tap, and so does a cell', async () => {
    const point = '[data-values][data-name=wavefront] use:nth-of-type(2)';
    const value = 'wavefront, 20×20: 500 ns (400 ns to 650 ns)';
    await open('known');
    await tab.hover(point);
    assert.deepEqual(await texts('.tip'), [ value ]);
    if (screenshots)
        fs.writeFileSync(`${screenshots}/hover.png`, await tab.screenshot());
    await tab.hover('#sizes h2');
    assert.deepEqual(await texts('.tip'), []);
    await open('known', SCREENS.phone);
    await tab.tap(point);
    assert.deepEqual(await texts('.tip'), [ value ]);
    await tab.tap('.speed-ups td.faster');
    assert.deepEqual(await texts('.tip'), [ '8.00× (8.00 to 8.00), 8.00 µs per board' ]);
});

test('a comparison names its commits at the top, and marks each change', async () => {
    await open('overlay');
    assert.match((await texts('.summary'))[0],
                 /before \(pivot commit earlier\).*after \(pivot commit later\)/);
    assert.deepEqual(await texts('#changes td.slower small'), Array(7).fill('1.70× slower'));
});

test('a history names its real changes, and keeps subjects as text', async () => {
    await open('history');
    assert.deepEqual((await texts('#history .remarks li')).map(text => text.split(' ')[0]),
                     [ 'c01002f', 'c01004f', 'c01007f' ]);
    assert.ok((await texts('.history td')).includes('Rename <b>things</b> & `touch ran` 100%s'));
});

test('paper gets every row and every column', async () => {
    for (const page of ['reference', 'overlay', 'history', 'details']) {
        await open(page, SCREENS.paper);
        const cut =
            await tab.ask(() => [...document.querySelectorAll('.scroll')]
                                    .filter(box => box.scrollHeight > box.clientHeight + 1 ||
                                                   box.scrollWidth > box.clientWidth + 1)
                                    .length);
        assert.equal(cut, 0, page);
        if (screenshots)
            fs.writeFileSync(`${screenshots}/${page}.pdf`, await tab.print());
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
    assert.deepEqual(await texts('.found'), [ '2 of 32 rows match "Wave 20x20".' ]);
    await tab.send('Input.insertText', {text : ' nothing'});
    assert.deepEqual(await texts('.found'), [ 'No row matches "Wave 20x20 nothing".' ]);
});

test('the filter shows its first match', async () => {
    await open('reference');
    const scrolled = by => tab.ask(by => {
        const box = document.querySelector('#figures .scroll');
        return box.scrollTop += by;
    }, by);
    assert.ok(await scrolled(900) > 0);
    await tab.click('input');
    await tab.send('Input.insertText', {text : 'auto'});
    assert.equal(await scrolled(0), 0);
});

test('a name stays text', async () => {
    await open('known');
    for (const selector
             of ['.speed-ups thead th', '.key .name', '.sortable tbody th', '#ranking th'])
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
