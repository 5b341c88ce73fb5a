# From pivot, which does not replace this file once it is edited: 9841e534e1f423cc
# To draw the plot again, run: gnuplot time-uniform-0.10.gp
reset
set encoding utf8
set terminal svg size 560,562 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'time-uniform-0.10.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.513in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-uniform-0.10.pdf'
# set terminal pngcairo size 1120,1124 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-uniform-0.10.png'

# The columns: the board's side; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto  N^{1.1±0.3}'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        24.06       22.2        30.4
7        28.26       26.96       31.85
10       31.25       28.57       33.81
14       30.69       29.16       32.03
20       46.23       40.71       54.4
28       54.86       48.53       65.15
40       76.11       70.57       80.66
56       99.26       96.84       110.43
75       186.46      159.46      200.52
100      244.3       216.2       258.88
END

name2 = 'sweep  N^{1.0±0.5}'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        30.02       26.88       34.57
7        44.23       27.35       46.14
10       36.6        31.99       47.42
14       35.04       32.17       38.64
20       46.35       43.8        80.09
28       57.67       45.56       60.04
40       72.74       62.49       81.55
56       97.94       89.74       122.03
75       189.38      162.18      196.65
100      235.39      216.34      258.32
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        41.09       37.67       44.66
7        44.4        43.77       47.21
10       53.21       50.13       63.44
14       63.29       62.06       63.78
20       137.32      136.06      167.02
28       226.07      225.74      228.14
40       1977.13     1941.06     1996.2
56       3776.83     3716.74     3868.82
75       6885.21     6840.58     6965.14
100      11622       11493.6     11907.3
END

name4 = 'wavefront  N^{1.8±0.4}'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        80.04       78.77       83.67
7        108.3       107.42      112.89
10       195.31      190.43      210.52
14       280.75      272.91      296.44
20       410.78      408.39      461.51
28       674.19      645.5       727.3
40       1049.84     1037.8      1071.67
56       1834.79     1811.53     1845.43
75       4788.62     4760.68     4889.12
100      7449.49     7431.13     7469.78
END

name5 = 'zero-one  N^{1.1±0.2}'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        82.83       81.03       86.45
7        115.34      113.22      122.01
10       196.19      187.94      203.94
14       267.86      259.53      302.58
20       434.53      388.46      494.21
28       567.48      509.68      604.66
40       829.12      750.15      940.02
56       1145.61     1077.16     1469.82
75       1624.09     1520.65     1675.91
100      2451.13     2059.79     3029.61
END

name6 = 'jump  N^{1.8±0.1}'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        563.79      558.97      571.63
7        1606.6      1603.97     1614.4
10       4019.68     4007.21     4057.87
14       11668.1     11546.6     12201.1
20       19114.3     18888.4     20295.8
28       31951.2     31554       32385.9
40       61071.1     59284.3     66688.9
56       112590      110360      124539
75       195293      193565      199527
100      337219      335527      345936
END

name7 = 'bidirectional  N^{2.1±0.1}'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        253.47      249.73      262.41
7        642.93      636.11      657.33
10       1659.98     1653.43     1695.12
14       3690.43     3675.32     3735.6
20       8372.25     8257.42     8521.57
28       17341.2     17115.8     18039.7
40       36527.4     36403.3     38767.8
56       73376.2     73066.5     75016.4
75       131640      130225      141474
100      232117      229587      235481
END

name8 = 'bfs  N^{2.0±0.1}'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        314.93      307.3       323.06
7        903.13      885.73      918.1
10       2098.64     2053.04     2142.49
14       4365.78     4289.03     4445.86
20       9303.67     8923.13     9869.13
28       18283.4     17791.7     19006.5
40       37126.5     36534.3     37483.6
56       70893.1     70537.6     72673.9
75       127772      125649      128862
100      222201      218843      225378
END

name9 = 'bitset  N^{2.0±0.1}'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        350.97      330.28      354.86
7        955.82      944.41      976.39
10       2230.3      2194.63     2234.95
14       4625.52     4540.38     4666.47
20       9724.81     9612.75     10080.1
28       19434.6     19330.5     19496.6
40       40009.9     39437.4     40735.1
56       77289.5     76203.8     78300.4
75       137162      135370      138743
100      239765      237028      242598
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

set label 'Time per board on uniform:0.10' noenhanced at screen 0.021, 0.963 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.923 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.893 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1821, screen 0.9786, screen 0.3238, screen 0.8577
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [13.12 : 5.8533e+05]
set ytics ('30 ns' 30, '100 ns' 100, '300 ns' 300, '1 µs' 1000, '3 µs' 3000, '10 µs' 10000, '30 µs' 30000, '100 µs' 100000, '300 µs' 300000)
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
