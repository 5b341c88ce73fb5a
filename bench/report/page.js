/* Sorts and filters the table of results, singles out lines of the plots, and shows values. The
 * controls are made here, so that a reader without scripts sees none that do nothing. */
/* eslint-env browser */
'use strict';

const table = document.querySelector('table.sortable');
const body = table.tBodies[0];
const headings = [...table.tHead.rows[0].cells ];
const collator = new Intl.Collator('en', {numeric : true});

/* A cell without a number goes last in either direction. */
function compareNumbers(a, b, sign)
{
    const x = a.dataset.key, y = b.dataset.key;
    return x && y ? sign * (x - y) : !x - !y;
}

function compareNames(a, b, sign)
{
    return sign * collator.compare(a.textContent, b.textContent);
}

function sortBy(heading)
{
    const sign = heading.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
    const compare = heading.classList.contains('label') ? compareNames : compareNumbers;
    const column = heading.cellIndex;
    const rows = [...body.rows ].sort((a, b) => compare(a.cells[column], b.cells[column], sign));
    body.replaceChildren(...rows);
    table.parentElement.scrollTop = 0;
    headings.forEach(other => other.removeAttribute('aria-sort'));
    heading.setAttribute('aria-sort', sign === 1 ? 'ascending' : 'descending');
}

function filterBy(query)
{
    let shown = 0;
    const wanted = query.toLowerCase().replace(/(\d)x/g, '$1×').split(/\s+/);
    for (const row of body.rows) {
        const cells = [...row.cells ].map(cell => cell.textContent).join(' ');
        const text = cells.toLowerCase().replace(/(\d)x/g, '$1×');
        row.hidden = !wanted.every(word => text.includes(word));
        shown += !row.hidden;
    }
    table.parentElement.scrollTop = 0;
    found.textContent = !query.trim() ? ''
                        : shown ? `${shown} of ${body.rows.length} rows match "${query.trim()}".`
                                : `No row matches "${query.trim()}".`;
}

/* Puts an element's content inside a button. */
function makeButton(element, action)
{
    const button = document.createElement('button');
    button.append(...element.childNodes);
    button.addEventListener('click', action);
    element.append(button);
    return button;
}

headings.forEach(heading => makeButton(heading.firstChild, () => sortBy(heading)));

const filter = document.createElement('input');
filter.type = 'search';
filter.placeholder = 'Filter, as in: maze 100x100';
filter.setAttribute('aria-label', 'Filter the table');
filter.addEventListener('input', () => filterBy(filter.value));
const found = document.createElement('span');
found.className = 'found';
found.setAttribute('role', 'status');
table.parentElement.before(filter, found);

const chosen = new Set();

/* In every plot that has a chosen line, the others fade. Choosing a name again lets it go. */
function singleOut(name)
{
    if (!chosen.delete(name))
        chosen.add(name);
    const isChosen = part => chosen.has(part.dataset.name);
    for (const key of document.querySelectorAll('.key')) {
        const parts = [...key.parentElement.querySelectorAll('[data-name]') ];
        const here = parts.some(isChosen);
        parts.forEach(part => part.classList.toggle('dimmed', here && !isChosen(part)));
        for (const item of key.children)
            item.firstChild.setAttribute('aria-pressed', isChosen(item));
    }
}

for (const item of document.querySelectorAll('.key li'))
    makeButton(item, () => singleOut(item.dataset.name)).setAttribute('aria-pressed', false);

for (const section of document.querySelectorAll('section')) {
    const hint = document.createElement('span');
    hint.className = 'hint';
    hint.textContent =
        ' Choose one or more names in a key to single out their lines. Point at or tap a plot for values.';
    if (section.querySelector('.plot'))
        section.querySelector('p.faint').append(hint);
}

/* A phone shows no scroll bar, so a table that is cut between two columns would look whole. */
for (const box of document.querySelectorAll('.scroll')) {
    const hint = document.createElement('p');
    hint.className = 'hint faint';
    hint.textContent = 'Scroll sideways for more →';
    box.before(hint);
    const update = () => hint.hidden = box.scrollWidth <= box.clientWidth + 1;
    window.addEventListener('resize', update);
    update();
}

const tip = document.createElement('div');
tip.className = 'tip';
tip.setAttribute('role', 'tooltip');
tip.hidden = true;
document.body.append(tip);

/* The values of the nearest marker, and of those that it hides or that hide it. */
function valuesNear(plot, x, y)
{
    const REACH = 30, OVERLAP = 2, MOST = 6;
    const near = [];
    for (const line of plot.querySelectorAll('[data-values]:not(.dimmed)')) {
        const values = JSON.parse(line.dataset.values);
        line.querySelectorAll('use').forEach((marker, i) => {
            const at = marker.getScreenCTM();
            const distance = Math.hypot(at.e - x, at.f - y);
            if (distance <= REACH)
                near.unshift({distance, text : `${line.dataset.name}, ${values[i]}`});
        });
    }
    near.sort((a, b) => a.distance - b.distance);
    return near.filter(point => point.distance <= near[0].distance + OVERLAP)
        .slice(0, MOST)
        .map(point => point.text)
        .join('\n');
}

/* A mouse shows a cell's title by itself, but a finger does not. */
function showValues(event)
{
    const plot = event.target.closest('.plot');
    const cell = event.type === 'click' && event.target.closest('td[title]');
    tip.textContent = plot   ? valuesNear(plot, event.clientX, event.clientY)
                      : cell ? cell.title
                             : '';
    tip.hidden = !tip.textContent;
    if (tip.hidden)
        return;
    const room = document.documentElement.clientWidth - tip.offsetWidth - 4;
    const left = Math.max(4, Math.min(event.clientX - tip.offsetWidth / 2, room));
    tip.style.left = `${left + window.scrollX}px`;
    tip.style.top = `${event.pageY - tip.offsetHeight - 16}px`;
}

document.addEventListener('pointermove', showValues);
/* Safari on a phone sends a tap only to what listens for it below the body. */
document.querySelector('main').addEventListener('click', showValues);
