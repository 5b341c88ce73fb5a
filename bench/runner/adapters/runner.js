// Serves a JavaScript solution over the runner protocol (bench/runner/protocol.h).
//
//     runner.js FILE FOLDER [MODE]
//
// FOLDER has the copies of FILE and of its modules. prepare.js uses the modes `load`, which only
// runs the file's top level, and `test`, which tries the runner on a solution of its own.
'use strict';

const fs = require('fs');
const {createRequire} = require('module');
const util = require('util');
const v8 = require('v8');
const vm = require('vm');

const [path, folder, mode] = process.argv.slice(2);
const {memoryNeed} = process.env.PIVOT_MEMORY ? require('./memory.js') : {};
require('./copies.js').useCopies(folder);
const now = process.hrtime.bigint;
const quit = process.exit.bind(process);

/** A fault, in the words of the protocol. */
class Fault extends Error
{
}

class Exit extends Error
{
}
process.exit =
    code => { throw new Exit(`no-answer it called exit(${code || 0}) and never returned`); };

/** Korean editors save as CP949, often without declaring it. */
function decode(bytes)
{
    for (const encoding of ['utf-8', 'euc-kr']) {
        try {
            return new util.TextDecoder(encoding, {fatal : true}).decode(bytes);
        } catch {
            // Try the next.
        }
    }
    return bytes.toString('latin1'); // comments and strings survive, and that is enough
}

const text = mode === 'test' ? 'const solution = board => board.length;'
                             : decode(fs.readFileSync(`${folder}/source`)).replace(/^#!/, '//');

/** Rewrites a module's imports and exports as a script's, keeping every line where it is. */
function withoutModuleSyntax(source)
{
    const breaks = whole => whole.replace(/[^\n]/g, '');
    const bind = (names, from) => names.replace(/\*\s*as\s+/, '')
                                      .replace(/\s+as\s+/g, ': ')
                                      .replace(/^([\w$]+)\s*,/, `$1 = require(${from}),`);
    return source
        .replace(/^[ \t]*import\s+([^'"]+?)\s*from\s*(['"][^'"]+['"]);?/gm,
                 (_, names, from) => `const ${bind(names, from)} = require(${from});`)
        .replace(/^[ \t]*import\s*(['"][^'"]+['"])/gm, 'require($1)')
        .replace(/\bimport\.meta\b/g, '({url: require("url").pathToFileURL(__filename).href})')
        .replace(/\bexport\s*\{[^}]*?(\w+)\s+as\s+(solution|default)\b[^}]*\}/g,
                 (whole, name) => `exports.solution = ${name};${breaks(whole)}`)
        .replace(/\bexport\s*\{[^}]*\}/g, breaks)
        .replace(/\bexport[ \t]+default[ \t]+(?!function\s+solution\b)/g, 'exports.default = ')
        .replace(/\bexport[ \t]+(default[ \t]+)?(?=function|const|let|var|class|async)/g, '');
}

// The file becomes the body of a function, as in a CommonJS module. The prologue shows us its
// `solution` however that is declared. Where it can, it also stands in for the solution until the
// file has loaded, so that a trial call there leaves nothing in the globals.
const STRICT = /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*['"]use strict['"]/.test(text);
const PROLOGUE = '(function (exports, require, module, __filename, __dirname, __pivot) {' +
                 (STRICT ? '"use strict";' : '') + '__pivot.find = () => solution;' +
                 'try { solution = __pivot.guard(solution); } catch {}' +
                 '__pivot.restore = real => { solution = real; };\n';

/** A function in a variable is not hoisted, so its stand-in goes in where it is declared. */
function withStandIn(source)
{
    return source.replace(/^(?:const|let|var) +solution *=(?=\s*(?:function\b|\(|\w+\s*=>))/m,
                          'var solution = __pivot.standIn, __pivot_real = __pivot.real =');
}

/** For the errors that a right solution gets from an old Node. */
const OLD_NODE =
    parseInt(process.versions.node, 10) >= 16
        ? ''
        : `\nThis is Node.js ${
              process.versions.node}, which lacks newer JavaScript such as at() and ??=.`;

const syntaxFault = error =>
    new Fault(`build-error ${String(error.stack).split(/\n +at /)[0]}${OLD_NODE}`);

/** The file's text as the body of a function. */
function readBody()
{
    let failure;
    for (const body of [text, withoutModuleSyntax(text)]) {
        try {
            vm.compileFunction(body, [], {filename : path});
            return withStandIn(body);
        } catch (error) {
            failure = error;
        }
    }
    throw syntaxFault(failure);
}

function compile(body, before, after)
{
    try {
        return new vm.Script(`${before}${PROLOGUE}${body}\n})${after}`,
                             {filename : path, lineOffset : -1});
    } catch (error) {
        throw syntaxFault(error);
    }
}

/** The exception, and the last line of the file that it passed through. */
function describe(error)
{
    const stack = String((error && error.stack) || '');
    const place = stack.indexOf(`${path}:`);
    const number = place < 0 ? 0 : parseInt(stack.slice(place + path.length + 1), 10);
    const line = text.split('\n')[number - 1];
    const words = stack ? String(error) : `it threw ${util.inspect(error)}`;
    return words.slice(0, 400) + (line ? `\nat line ${number}: ${line.trim().slice(0, 200)}` : '') +
           (/is not a function|structuredClone/.test(words) ? OLD_NODE : '');
}

/** Runs the file's top level, going on as best it can if that reads input or exits. */
function load(body, parse)
{
    const module = {exports : {}};
    let loading = true, loadError = '';
    const hooks = {
        standIn : (...values) => loading ? undefined : hooks.real(...values),
        guard(found) {
            hooks.real = found;
            return found && hooks.standIn;
        }
    };
    try {
        body.call(module.exports, module.exports, createRequire(path), module, path,
                  require('path').dirname(path), hooks);
    } catch (error) {
        loadError = error instanceof Exit ? '' : `\nwhile loading, ${describe(error)}`;
    }
    loading = false;

    let declared;
    try {
        if (hooks.find() === hooks.standIn)
            hooks.restore(hooks.real);
        declared = hooks.find();
    } catch {
        // It is not declared, so it may be exported.
    }
    const exported = module.exports || {};
    const solution = [ declared, exported.solution, exported.default, exported ].find(
        candidate => typeof candidate === 'function');
    if (!solution)
        throw new Fault(`build-error it defines no function \`solution\`${loadError}`);
    return {solution, parse, loadError};
}

// A new context's globals are many times slower to reach than the main one's. So the usual ones
// become local names there, and nothing is timed there for a ranking.
const USUAL = 'Array, Boolean, Infinity, JSON, Map, Math, Number, Object, Set, String, parseInt, ' +
              'Int8Array, Int16Array, Int32Array, Uint8Array, Uint16Array, Uint32Array';

const NODE_NAMES =
    ('Buffer TextDecoder TextEncoder URL clearImmediate clearInterval clearTimeout ' +
     'console performance process queueMicrotask setImmediate setInterval setTimeout structuredClone')
        .split(' ');

const residentBytes = process.memoryUsage.rss || (() => process.memoryUsage().rss); // Node 12
let gc, residentAfterCollecting = 0;

/** The flag is otherwise off, so that a solution has no `gc`. Node 12 needs it for the call too. */
function collectGarbage()
{
    v8.setFlagsFromString('--expose-gc');
    gc = gc || vm.runInNewContext('gc');
    gc();
    v8.setFlagsFromString('--no-expose-gc');
}

/** V8 is in no hurry to free a context, and its arrays would count against the next board. */
function dropOldContexts()
{
    if (mode !== 'test' && residentBytes() < residentAfterCollecting + (64 << 20))
        return;
    collectGarbage();
    residentAfterCollecting = Math.min(residentBytes(), 256 << 20);
}

/** New globals and built-ins, with what Node adds to the language's own. */
function loadFresh(script)
{
    dropOldContexts();
    const context =
        vm.createContext(Object.fromEntries(NODE_NAMES.map(name => [name, global[name]])));
    vm.runInContext('var global = globalThis', context);
    return load(script.runInContext(context), vm.runInContext('JSON.parse', context));
}

function call({solution, parse, loadError}, json, tally)
{
    const board = parse(json);
    let value;
    try {
        const start = now();
        value = solution(board);
        tally.ns += now() - start;
    } catch (error) {
        throw new Fault(error instanceof Exit ? error.message
                                              : `crash ${describe(error)}${loadError}`);
    }
    if (Number.isInteger(value) || typeof value === 'bigint')
        return Math.max(-(2 ** 53), Math.min(2 ** 53, Number(value)));
    throw new Fault(`no-answer it returned ${util.inspect(value).slice(0, 80)}` +
                    (value === undefined ? '' : ', which is not a whole number'));
}

let unread = Buffer.alloc(0);

/** The next `size()` bytes of the requests; null at their end. `size` gives 0 until it can tell. */
function take(size)
{
    const block = Buffer.allocUnsafe(65536);
    const waiting = [ unread ];
    for (let length = unread.length; !size() || length < size();) {
        const got = fs.readSync(3, block, 0, block.length, null);
        if (got === 0)
            return null;
        waiting.push(Buffer.from(block.subarray(0, got)));
        length += got;
        if (!size())
            unread = Buffer.concat(waiting);
    }
    const count = size(), all = Buffer.concat(waiting);
    unread = all.subarray(count);
    return all.toString('latin1', 0, count);
}

function say(line)
{
    const bytes = Buffer.from(line.replace(/[\n\0]/g, '\t') + '\n');
    for (let sent = 0; sent < bytes.length;)
        sent += fs.writeSync(4, bytes, sent);
}

/** Each board as JSON, from which every call gets a copy of its own. */
function readPool(grids)
{
    const lines = grids.split('\n'), pool = [];
    for (let at = 0; lines[at];) {
        const rows = lines.slice(at + 1, at + 1 + parseInt(lines[at], 10));
        pool.push(`[${rows.map(row => `[${[...row]}]`)}]`);
        at += 1 + rows.length;
    }
    return pool;
}

/** With `times`, it adds the time of each solve to that list. */
function solve(boards, rounds, instance, times)
{
    const tally = {ns : 0n}, answers = [];
    let fault = '', i = 0;
    try {
        for (let round = 0; round < rounds; round++) {
            for (i = 0; i < boards.length; i++) {
                const before = tally.ns, answer = call(instance(), boards[i], tally);
                if (times)
                    times.push(tally.ns - before);
                if (round === 0)
                    answers.push(answer);
                if (answer !== answers[i])
                    throw new Fault(`wrong ${answers[i]} ${answer} it answered ${answers[i]}, ` +
                                    `and ${answer} when called again`);
            }
        }
    } catch (error) {
        if (!(error instanceof Fault))
            throw error;
        answers.length = i;
        fault = error.message;
    }
    return [ 'done', tally.ns, 0, answers.length, ...answers, fault ].join(' ').trimEnd();
}

function serve()
{
    const body = readBody(), script = compile(body, '', '');
    const loadHere = () => load(script.runInThisContext(), JSON.parse);
    let pool = [], warm = memoryNeed ? null : loadHere(), forChecks;
    const fresh = () => {
        warm = null; // its arrays would count against a check
        forChecks = forChecks || compile(body, `(({${USUAL}}) => `, ')(globalThis)');
        return loadFresh(forChecks);
    };
    const same = () => warm || (warm = loadHere());
    for (const instance of mode === 'test' ? [ fresh, same ] : []) {
        const reply = solve(readPool('2 2\n00\n00\n'), 1, instance);
        if (!reply.endsWith(' 1 2'))
            throw new Error(`a test solution got the reply: ${reply}`);
    }
    if (mode)
        return;
    say(`pivot-runner 1 solution each${memoryNeed ? ' memory' : ''}`);
    for (let line; (line = take(() => unread.indexOf('\n') + 1));) {
        const [verb, ...numbers] = line.trim().split(' ');
        const [first, count, rounds] = numbers.map(Number);
        if (verb === 'pool')
            pool = readPool(take(() => count));
        const boards = verb === 'pool' ? [] : pool.slice(first, first + count);
        const figures = [];
        for (const board of verb === 'memory' ? boards.splice(0) : [])
            figures.push(memoryNeed(() => loadHere().solution, board));
        const reply = verb === 'run'    ? solve(boards, rounds, same)
                      : verb === 'each' ? solve(boards, 1, same, figures)
                                        : solve(boards, 1, fresh);
        if (figures.length > 0)
            say(`figures ${figures.join(' ')}`);
        say(reply);
    }
}

try {
    serve();
} catch (error) {
    if (mode || !(error instanceof Fault)) {
        fs.writeSync(2, String(error));
        quit(1);
    }
    say(`done 0 0 0 ${error.message}`);
}
quit(0); // the file may have left timers or listeners behind
