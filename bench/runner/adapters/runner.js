// Serves a JavaScript solution over the runner protocol (bench/runner/protocol.h).
//
//     runner.js FILE FOLDER [MODE]
//
// FOLDER has the copies of FILE and of its modules. prepare.js uses the modes `load`, which only
// runs the file's top level, and `test`, which tries the runner on a solution of its own.
'use strict';

const quit = process.exit.bind(process);
const fs = require('fs');
const util = require('util');
const v8 = require('v8');
const vm = require('vm');
const {Loader} = require('./modules.js');
const {Exit, Fault, SolutionFile, openCopy} = require('./solution.js');

const [path, folder, mode] = process.argv.splice(2);
const {memoryNeed} = process.env.PIVOT_MEMORY ? require('./memory.js') : {};
const copies = require('./copies.js').useCopies(folder);
const now = process.hrtime.bigint;
process.removeAllListeners('warning'); // Node would print one about our use of its module API

// A new context's globals are many times slower to reach than the main one's. So the usual ones
// are declared again there, and nothing is timed there for a ranking.
const SET_UP = new vm.Script(`var global = globalThis;
    let {Array, Boolean, JSON, Map, Math, Number, Object, Set, String, parseInt, Int8Array,
         Int16Array, Int32Array, Uint8Array, Uint16Array, Uint32Array} = globalThis;`);

/**
 * What Node adds to the language's own globals. Some of it is loaded only when it is first used.
 */
function nodeGlobals()
{
    const ofLanguage = vm.runInNewContext('Object.getOwnPropertyNames(globalThis)'), added = {};
    for (const name of Object.getOwnPropertyNames(global))
        if (name === 'console' || !(ofLanguage.includes(name) || name === 'global'))
            added[name] = {
                configurable : true,
                get : () => global[name],
                set(value) {
                    Object.defineProperty(this, name,
                                          {value, writable : true, configurable : true});
                }
            };
    return added;
}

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

const MOST_KEPT_BYTES = 256 << 20;

/**
 * V8 is in no hurry to free a context, and its arrays would count against the next board. Returns
 * false if much stays, as the ES modules do in some versions of Node.
 */
function dropOldContexts()
{
    if (mode !== 'test' && residentBytes() < residentAfterCollecting + (64 << 20))
        return true;
    collectGarbage();
    residentAfterCollecting = Math.min(residentBytes(), MOST_KEPT_BYTES);
    return v8.getHeapStatistics().used_heap_size + process.memoryUsage().external <
           MOST_KEPT_BYTES / 4;
}

/** Returns the function that ends the silence. */
function muteOutput()
{
    const {write} = process.stdout, muted = () => true;
    process.stdout.write = muted;
    return () => {
        if (process.stdout.write === muted)
            process.stdout.write = write;
    };
}

/** With new globals and built-ins. What the top level prints is not about the board. */
function loadFresh(file, globals)
{
    const context = vm.createContext(Object.create(null, globals)), unmute = muteOutput();
    SET_UP.runInContext(context);
    return file.load(new Loader(copies, context)).finally(unmute);
}

function call(file, {solution, loader}, json, tally)
{
    const board = loader.parse(json);
    let value;
    try {
        const start = now();
        value = solution(board);
        tally.ns += now() - start;
    } catch (error) {
        throw new Fault(error instanceof Exit ? error.message : `crash ${file.describe(error)}`);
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

/** Adds to the tally's `answers`, and to its `times` if it has them. */
function solve(file, loaded, boards, rounds, tally)
{
    const {answers, times} = tally, first = answers.length;
    let i = 0;
    try {
        for (let round = 0; round < rounds; round++) {
            for (i = 0; i < boards.length; i++) {
                const before = tally.ns, answer = call(file, loaded, boards[i], tally);
                if (times)
                    times.push(tally.ns - before);
                if (round === 0)
                    answers.push(answer);
                const earlier = answers[first + i];
                if (answer !== earlier)
                    throw new Fault(`wrong ${earlier} ${answer} it answered ${earlier}, and ${
                        answer} when called again`);
            }
        }
    } catch (error) {
        answers.length = first + i;
        throw error;
    }
}

class Runner
{
    constructor(file)
    {
        Object.assign(this, {file, pool : [], globals : nodeGlobals()});
    }

    load()
    {
        return this.file.load(new Loader(copies));
    }

    /** Where a new context gives no fresh state, a new process must. */
    async check(board, tally)
    {
        const shared = this.warm && this.warm.loader.sharesState ? this.warm : null;
        this.warm = null; // its arrays would count against a check
        const isFreed = dropOldContexts();
        const loaded = shared || await loadFresh(this.file, this.globals);
        try {
            solve(this.file, loaded, [ board ], 1, tally);
        } finally {
            if (loaded.loader.sharesState || !isFreed)
                say('spent');
        }
    }

    async handle(verb, boards, rounds, tally)
    {
        if (verb === 'run' || verb === 'each') {
            this.warm = this.warm || await this.load();
            solve(this.file, this.warm, boards, verb === 'run' ? rounds : 1, tally);
        }
        for (const board of verb === 'check' ? boards : [])
            await this.check(board, tally);
        for (const board of verb === 'memory' ? boards : [])
            tally.times.push(await memoryNeed(() => this.load(), board));
    }

    async reply(line)
    {
        const [verb, ...numbers] = line.trim().split(' ');
        const [first, count, rounds] = numbers.map(Number);
        const tally = {
            ns : 0n,
            answers : [],
            times : verb === 'each' || verb === 'memory' ? [] : null
        };
        let fault = '';
        try {
            if (verb === 'pool')
                this.pool = readPool(take(() => count));
            else
                await this.handle(verb, this.pool.slice(first, first + count), rounds, tally);
        } catch (error) {
            if (!(error instanceof Fault))
                throw error;
            fault = error.message;
        }
        if (tally.times && tally.times.length > 0)
            say(`figures ${tally.times.join(' ')}`);
        return [ 'done', tally.ns, 0, tally.answers.length, ...tally.answers, fault ]
            .join(' ')
            .trimEnd();
    }
}

async function serve()
{
    const runner = new Runner(openCopy(path, folder, copies));
    runner.warm = memoryNeed ? null : await runner.load();
    say(`pivot-runner 1 solution each${memoryNeed ? ' memory' : ''}`);
    for (let line; (line = take(() => unread.indexOf('\n') + 1));)
        say(await runner.reply(line));
}

async function tryRunner()
{
    const runner =
        new Runner(new SolutionFile(path, 'const solution = board => board.length;', '', false));
    runner.pool = readPool('2 2\n00\n00\n');
    for (const request of ['check 0 1', 'run 0 1 1']) {
        const reply = await runner.reply(request);
        if (!reply.endsWith(' 1 2'))
            throw new Error(`a test solution got the reply: ${reply}`);
    }
}

/**
 * Writes a remark on descriptor 3 if the top level reads input or exits, and marks the first case.
 */
async function tryTopLevel()
{
    fs.closeSync(0);
    fs.openSync('/', 'r'); // reading a folder fails, where an empty file would give an empty text
    const file = openCopy(path, folder, copies);
    const {stoppedBy} = await file.load(new Loader(copies)).catch(fault => fault);
    if (stoppedBy instanceof Exit) {
        fs.writeSync(
            3, `Line ${
                   file.lineOf(
                       stoppedBy)} ends the program, so the rest of the top level is skipped.`);
    } else if (stoppedBy && stoppedBy.syscall && file.lineOf(stoppedBy) &&
               !/\.[cm]?js$/.test(stoppedBy.path)) {
        fs.writeFileSync(`${folder}/reads-input`, '');
        fs.writeSync(
            3,
            `Line ${
                file.lineOf(
                    stoppedBy)} reads input or a file that is not there. So the top level's calls of \`solution\` are skipped, and it may stop early.`);
    }
}

// It quits by itself, since the file may have left timers or listeners behind.
({test : tryRunner, load : tryTopLevel}[mode] || serve)().then(() => quit(0), error => {
    if (mode || !(error instanceof Fault)) {
        fs.writeSync(2, String(error));
        quit(1);
    }
    say(`done 0 0 0 ${error.message}`);
    quit(0);
});
