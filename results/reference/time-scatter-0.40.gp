# From pivot, which does not replace this file once it is edited: f69ab453df19fd5b
# To draw the plot again, run: gnuplot time-scatter-0.40.gp
reset
set encoding utf8
set terminal svg size 560,562 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'time-scatter-0.40.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.513in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-scatter-0.40.pdf'
# set terminal pngcairo size 1120,1124 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-scatter-0.40.png'

# The columns: the board's side; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto  N^{1.8±0.4}'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        24.2        23.81       25.81
7        32.94       31.31       40.26
10       70.53       69.61       103.09
14       95.22       93.59       97.77
20       239.35      235.73      241.83
28       388.32      382.6       391.47
40       1295.12     1235.52     1346.64
56       1977.33     1955.48     2036.33
75       2902.19     2889.88     2951.22
100      4145.15     4121.39     4243.92
END

name2 = 'sweep  N^{1.8±0.2}'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        55.63       51.1        56.82
7        101.83      99.68       102.32
10       166.24      160.78      173.67
14       275.66      261.5       289.37
20       566.2       531.45      614.61
28       1053.13     1026.75     1088.59
40       1909.62     1889.99     1954.1
56       3214.74     3172.48     3325.65
75       6681.23     6505.8      6850.71
100      9916.39     9761.76     10171.6
END

name3 = 'window  N^{2.0±0.4}'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        35.74       33.73       37.75
7        50.23       48.17       57.85
10       64.03       61.98       69.71
14       80.28       79.48       82.45
20       184.43      181.6       186.64
28       331.21      328.43      358.65
40       1176.68     1162.03     1198
56       1895.45     1878.5      1929.95
75       2804.09     2767.06     2858.7
100      4055.48     3955.64     4333.6
END

name4 = 'wavefront  N^{1.6±0.2}'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        94.29       93.51       98.03
7        143.45      139.39      147.05
10       234.68      231.48      253.62
14       344.82      342.11      368.36
20       550.27      543.96      587.28
28       882.63      866.04      899.8
40       1384.39     1377.28     1412.75
56       2253.78     2236.97     2326.77
75       4891.65     4741.6      4992.22
100      6878.61     6664.13     7270.43
END

name5 = 'zero-one  N^{1.7±0.1}'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        97.49       91.34       101.9
7        247.78      243.54      260.3
10       580.39      569.01      591.13
14       1200.27     1175.46     1242.06
20       2506.23     2422.38     2549.14
28       4626.16     4541.39     4850.1
40       8749.78     8572.75     9078.24
56       16039.6     15854.3     16847.7
75       25369.5     24705       26540.8
100      39370.5     38024.2     40530.9
END

name6 = 'jump  N^{1.6±0.1}'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        226.12      224.07      231.19
7        365.56      358.13      372.7
10       711.98      690.82      744.86
14       1376.06     1338.52     1389.02
20       2601.45     2527.89     2631.46
28       4617.94     4546.39     4724.63
40       8366.27     8236.36     8428.09
56       14312.5     14068.8     14464.2
75       22140.2     21843.5     22488.1
100      32981.2     32347.6     33770.8
END

name7 = 'bidirectional  N^{1.6±0.1}'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        146.79      142.72      151.23
7        325.96      321.56      334.36
10       771.25      750.77      783.59
14       1603.36     1571.34     1639.14
20       3241.41     3125.23     3283.03
28       5859.63     5805.07     5931.38
40       10560.5     10230.1     10780.7
56       18450.2     18127.5     19322
75       28724       28510.3     29075.4
100      44250.7     42419.5     45375
END

name8 = 'bfs  N^{1.6±0.1}'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        153.94      149.82      155.22
7        347.64      344.39      363.02
10       888.1       851.11      897.19
14       1812.96     1807.72     1853.13
20       3609.64     3481.38     3702.22
28       6580.74     6407.25     6710.14
40       11531.2     11366.5     11867.9
56       20070.6     19714.8     20911.8
75       30296.8     29844.7     31419.7
100      45672.8     43988.1     47946.9
END

name9 = 'bitset  N^{1.6±0.1}'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        163.79      157.14      170.65
7        374.64      366.44      379.14
10       918.3       893.78      944.31
14       1886.68     1881.08     1939.99
20       3727.3      3621.68     3768.48
28       6682.59     6646.63     6814.49
40       11945.7     11822.6     12184.8
56       20053       19623.5     20396.1
75       31507.7     30717.6     32185.7
100      46504.4     45477.2     48024.4
END

# The look that all plots share.
text_colour = '#222222'
faint = '#555555'
set style line 1000 linecolor rgb '#e2e2e2' linewidth 1 dashtype solid
set grid xtics ytics linestyle 1000
set border 3 linecolor rgb faint
set tics nomirror out scale 0.5 textcolor rgb text_colour
set xtics offset 0, 0.2
unset mxtics
unset mytics
set errorbars 0
set pointintervalbox 0 # or gnuplot 6 draws a second, blank marker under each one

set label 'Time per board on scatter:0.40' noenhanced at screen 0.021, 0.963 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.923 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.893 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1821, screen 0.9786, screen 0.3238, screen 0.8577
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [15.271 : 74877]
set ytics ('20 ns' 20, '50 ns' 50, '100 ns' 100, '200 ns' 200, '500 ns' 500, '1 µs' 1000, '2 µs' 2000, '5 µs' 5000, '10 µs' 10000, '20 µs' 20000, '50 µs' 50000)
set label 'board size N' noenhanced at graph 0.5, screen 0.249 center textcolor rgb faint
set label 'time per board' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle, \
     $line4 using 1:2:3:4 with yerrorlines linestyle 4 notitle, \
     $line3 using 1:2:3:4 with yerrorlines linestyle 3 notitle, \
     $line2 using 1:2:3:4 with yerrorlines linestyle 2 notitle, \
     $line1 using 1:2:3:4 with yerrorlines linestyle 1 notitle, \
     keyentry with linespoints linestyle 1 title name1 at screen 0.096, 0.193, \
     keyentry with linespoints linestyle 2 title name2 at screen 0.096, 0.153, \
     keyentry with linespoints linestyle 3 title name3 at screen 0.096, 0.114, \
     keyentry with linespoints linestyle 4 title name4 at screen 0.096, 0.075, \
     keyentry with linespoints linestyle 5 title name5 at screen 0.096, 0.036, \
     keyentry with linespoints linestyle 6 title name6 at screen 0.575, 0.193, \
     keyentry with linespoints linestyle 7 title name7 at screen 0.575, 0.153, \
     keyentry with linespoints linestyle 8 title name8 at screen 0.575, 0.114, \
     keyentry with linespoints linestyle 9 title name9 at screen 0.575, 0.075
unset output
