import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The memory that a solution needs: the growth of the heap and of this thread's stack.
 *
 * The JVM runs with a tiny young generation and a heap that is only a little larger than what is
 * alive. It then collects so often that little garbage counts.
 */
final class PivotMemory
{
    private static final int PAGE = 4096, PAGEMAP_ENTRY = 8, PAGES_PER_READ = 256;

    private final byte[] entries = new byte[PAGES_PER_READ * PAGEMAP_ENTRY];
    private final long stackPointer = stackPointer(), firstStack = stackBytes();
    private MemoryPoolMXBean oldGeneration;
    private final List<BufferPoolMXBean> bufferPools =
        ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class);
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private long before, buffersBefore, threadsBefore;

    PivotMemory()
    {
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans())
            if (pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported())
                oldGeneration = pool;
    }

    /** The kernel shows it for a thread that is in a system call. 0 if it does not. */
    private static long stackPointer()
    {
        try {
            String[] words = Files.readString(Path.of("/proc/thread-self/syscall")).split(" ");
            return Long.decode(words[words.length - 2]);
        } catch (IOException | RuntimeException unknown) {
            return 0;
        }
    }

    /** The pages below the stack pointer that have ever been used, up to the first gap. */
    private long stackBytes()
    {
        long pages = 0;
        try (RandomAccessFile map = new RandomAccessFile("/proc/self/pagemap", "r")) {
            for (long top = stackPointer / PAGE, found = PAGES_PER_READ; found == PAGES_PER_READ;
                 pages += found) {
                top -= PAGES_PER_READ;
                map.seek(top * PAGEMAP_ENTRY);
                map.readFully(entries);
                found = 0;
                for (int i = PAGEMAP_ENTRY - 1; i < entries.length; i += PAGEMAP_ENTRY)
                    found += entries[i] < 0 ? 1 : 0; // the highest bit says that it is present
            }
        } catch (IOException unknown) {
            return 0;
        }
        return pages * PAGE;
    }

    private static long heapBytes()
    {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private long bufferBytes()
    {
        long bytes = 0;
        for (BufferPoolMXBean pool : bufferPools)
            bytes += pool.getMemoryUsed();
        return bytes;
    }

    void start()
    {
        buffersBefore = bufferBytes();
        threadsBefore = threads.getTotalStartedThreadCount();
        System.gc();
        oldGeneration.resetPeakUsage();
        before = heapBytes();
    }

    /** The most that was needed since start; -1 if that lies outside the heap and this stack. */
    long need()
    {
        long heap = Math.max(heapBytes(), oldGeneration.getPeakUsage().getUsed()) - before;
        if (threads.getTotalStartedThreadCount() != threadsBefore || bufferBytes() > buffersBefore)
            return -1;
        return Math.max(heap, 0) + Math.max(stackBytes() - firstStack, 0);
    }
}
