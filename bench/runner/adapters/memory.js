// The memory that a JavaScript solution needs: the growth of the heap, of typed arrays and of the
// stack. Node is made to collect very often for this, so that little garbage counts.
'use strict';

const fs = require('fs');
const v8 = require('v8');

/** Resident growth above this is the solution's, and not the compiler's or the collector's. */
const RUNTIME_SLACK = 8 << 20;

function status(name)
{
    const found = new RegExp(`${name}:\\s+(\\d+)`).exec(fs.readFileSync('/proc/self/status'));
    return 1024 * Number(found[1]);
}

function heapBytes()
{
    const spaces = v8.getHeapSpaceStatistics().filter(space => !/code/.test(space.space_name));
    return spaces.reduce((sum, space) => sum + space.space_used_size, 0) +
           process.memoryUsage().external;
}

/** What is left after collecting. Typed arrays are freed only by the next collection. */
function liveBytes()
{
    global.gc();
    global.gc();
    return heapBytes();
}

let firstStack;

/** The most that the heap and the typed arrays held when a collection began. */
function bytesBeforeCollections({statistics})
{
    return statistics.reduce((most, {beforeGC}) => {
        const spaces = beforeGC.heapSpaceStatistics.filter(space => !/code/.test(space.spaceName));
        return Math.max(most, spaces.reduce((sum, space) => sum + space.spaceUsedSize,
                                            beforeGC.heapStatistics.externalMemory));
    }, 0);
}

/**
 * `load` runs the file's top level. -1 if the solution fails, or if Node is too old to tell what a
 * collection freed.
 */
async function memoryNeed(load, json)
{
    if (!v8.GCProfiler)
        return -1;
    firstStack = firstStack || status('VmStk');
    const board = JSON.parse(json), collections = new v8.GCProfiler();
    heapBytes();
    const before = liveBytes();
    try {
        const {solution} = await load();
        fs.writeFileSync('/proc/self/clear_refs', '5'); // the peak of resident memory starts again
        const resident = status('VmRSS');
        liveBytes();
        collections.start();
        solution(board);
        const atEnd = heapBytes(), stack = status('VmStk') - firstStack,
              peak = status('VmHWM') - resident;
        const heap = Math.max(atEnd, bytesBeforeCollections(collections.stop())) - before;
        return Math.max(heap + stack, peak > 2 * (heap + stack) + RUNTIME_SLACK ? peak : 0);
    } catch {
        return -1;
    }
}

module.exports = {memoryNeed};
