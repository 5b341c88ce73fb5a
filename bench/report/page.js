/* Sorts and filters the table of results. The controls are made here, so that a reader without
 * scripts sees none that do nothing. */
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
    const wanted = query.toLowerCase().replace(/(\d)x/g, '$1×').split(/\s+/);
    for (const row of body.rows) {
        const cells = [...row.cells ].map(cell => cell.textContent).join(' ');
        const text = cells.toLowerCase().replace(/(\d)x/g, '$1×');
        row.hidden = !wanted.every(word => text.includes(word));
    }
}

for (const heading of headings) {
    const button = document.createElement('button');
    button.append(...heading.childNodes);
    button.addEventListener('click', () => sortBy(heading));
    heading.append(button);
}

const filter = document.createElement('input');
filter.type = 'search';
filter.placeholder = 'Filter, as in: maze 100x100';
filter.setAttribute('aria-label', 'Filter the table');
filter.addEventListener('input', () => filterBy(filter.value));
table.parentElement.before(filter);
