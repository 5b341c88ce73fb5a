# From pivot, which does not replace this file once it is edited: 5324d88d0105f0d7
# To draw the plot again, run: gnuplot time-uniform-0.25.gp
reset
set encoding utf8
set terminal svg size 560,545 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'time-uniform-0.25.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.406in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-uniform-0.25.pdf'
# set terminal pngcairo size 1120,1090 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-uniform-0.25.png'

# The columns: the board's side; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto  N^{1.5±0.3}'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        14.67       14.07       17.61
7        23.41       19.32       24.83
10       43.3        42.16       57.82
14       64.59       61          76.22
20       183.86      150.2       236.07
28       388.5       354.69      514.75
40       591.07      509.75      629.5
56       828.94      795.95      931.43
75       1492.44     1425.72     1823.37
100      2409.12     2197.67     2513.88
END

name2 = 'sweep  N^{1.4±0.3}'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        36.95       36.35       51.21
7        63.36       57.47       76.56
10       88.6        82.97       108.05
14       134.76      127.85      151.75
20       229.96      208.75      268.79
28       381.45      328.63      391.67
40       523.99      453.19      608.01
56       762.79      736.89      852.06
75       1491.35     1339.3      1747.8
100      2114.89     1928.06     2301.11
END

name3 = 'window  N^{2.3±0.5}'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        26.12       25.17       45.91
7        34.83       32.39       44.41
10       46.24       45.24       47.59
14       68.26       64.71       113.27
20       210.39      189.38      278.53
28       916.36      903.1       959.84
40       1676.11     1605.78     1705.03
56       3131.25     2956        3621.62
75       5725.69     5259.53     6450.47
100      10064.2     9670.52     11306.9
END

name4 = 'wavefront  N^{1.9±0.3}'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        162.83      129.1       181.4
7        214.31      188.69      250.94
10       348.93      316.97      375.97
14       552.09      504.81      649.1
20       892.22      775.51      922.27
28       1490.49     1380.95     1729.6
40       2494.52     2378.16     2561.86
56       4359.84     4240.09     5014.73
75       11319.2     10611.2     12885.9
100      17170.3     16707       18278.8
END

name5 = 'zero-one  N^{1.9±0.1}'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        136.86      106.11      185.82
7        282.26      234.08      346.76
10       481.72      466.04      585.49
14       1002.37     954.39      1128.25
20       2328.89     2214.22     2482.7
28       4298.39     3939.99     4495.14
40       7940.18     7652.59     8280.64
56       15662.8     14624.2     17265.9
75       27017.2     25348.3     28961.6
100      48873.3     43671.3     53336.7
END

name6 = 'jump  N^{2.1±0.3}'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        354.69      342.14      421.81
7        757.57      705.89      978.28
10       1672.59     1616.31     1905.97
14       3836.45     3738.33     4053.15
20       10813.6     9986.74     11405.5
28       30739.2     29539       35203.7
40       58641.3     57060.3     66099.2
56       110110      108576      113161
75       190974      187724      223327
100      337186      327491      365319
END

name7 = 'bidirectional  N^{2.1±0.1}'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        257.77      237.7       284.54
7        523.47      456.53      629.67
10       1130.84     1070.99     1151.65
14       2442.34     2409.1      2630.04
20       5494.45     5311.83     6075.05
28       11288.3     10912.7     11772
40       24152.3     23460.2     26516.7
56       49519.9     47966.7     51846.3
75       88546.8     85795.7     97687.9
100      164245      157986      176509
END

name8 = 'bfs  N^{2.0±0.2}'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        272.71      231.55      306.53
7        674.91      619.44      771.65
10       1554.41     1489.99     1722.43
14       3387.52     3337.72     3716.35
20       7812.85     7431.6      8422.82
28       15864.1     15216.7     17278
40       33303.9     32788.8     34297.8
56       66725.1     65372.8     75895.9
75       117563      116447      125809
100      209414      203867      222458
END

name9 = 'bitset  N^{2.0±0.2}'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        286.01      240.4       346.95
7        731.47      663.53      882.24
10       1634.44     1602.01     1680.11
14       3610.94     3491.99     4040.74
20       8574.32     8069.78     8829.87
28       17051.5     16542.7     19181.9
40       35979.1     34297.8     39572
56       70930.6     70151.1     72249.4
75       126466      122877      144643
100      225240      218168      247808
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

set label 'Time per board on uniform:0.25' noenhanced at screen 0.021, 0.961 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; AMD EPYC, avx2' noenhanced at screen 0.021, 0.921 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1821, screen 0.9786, screen 0.3339, screen 0.8844
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [8.1474 : 6.3088e+05]
set ytics ('10 ns' 10, '30 ns' 30, '100 ns' 100, '300 ns' 300, '1 µs' 1000, '3 µs' 3000, '10 µs' 10000, '30 µs' 30000, '100 µs' 100000, '300 µs' 300000)
set label 'board size N' noenhanced at graph 0.5, screen 0.257 center textcolor rgb faint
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
     keyentry with linespoints linestyle 1 title name1 at screen 0.096, 0.199, \
     keyentry with linespoints linestyle 2 title name2 at screen 0.096, 0.158, \
     keyentry with linespoints linestyle 3 title name3 at screen 0.096, 0.118, \
     keyentry with linespoints linestyle 4 title name4 at screen 0.096, 0.077, \
     keyentry with linespoints linestyle 5 title name5 at screen 0.096, 0.037, \
     keyentry with linespoints linestyle 6 title name6 at screen 0.575, 0.199, \
     keyentry with linespoints linestyle 7 title name7 at screen 0.575, 0.158, \
     keyentry with linespoints linestyle 8 title name8 at screen 0.575, 0.118, \
     keyentry with linespoints linestyle 9 title name9 at screen 0.575, 0.077
unset output
