# From pivot, which does not replace this file once it is edited: d8619af9db648e61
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

name1 = 'auto  N^{1.0±0.3}'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        48.56       45.5        58.6
7        52.01       45.29       60.47
10       46.09       43.63       80.59
14       44.55       41.4        46.85
20       60.63       58.89       72.63
28       76.51       62.39       80.79
40       101.57      81.97       115.51
56       138.27      108.29      160.11
75       222.19      191.63      238.66
100      287.3       239.87      296.85
END

name2 = 'sweep  N^{1.2±0.5}'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        44.02       40.28       48.67
7        67.74       47.68       87.6
10       73.27       45.91       89
14       46.32       42.73       46.71
20       59.82       53.71       61.06
28       69.96       60.36       73.37
40       97.52       93.52       107.73
56       121.14      109.71      160.21
75       212.02      200.22      238.01
100      426.88      290.12      510.95
END

name3 = 'window  N^{1.8±0.5}'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        53.5        51.18       58.86
7        63.47       57.06       81.27
10       77.67       76.92       83.75
14       97.55       95.65       105.67
20       662.13      622.77      1832.92
28       1150.55     1068        1597.54
40       2157        2009.87     2313.07
56       3853.66     3748.45     5960.18
75       7040.2      6859.05     7500.33
100      12272.8     11825.8     13030.7
END

name4 = 'wavefront  N^{1.8±0.4}'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        85.68       80.76       87.81
7        119.88      116.73      221.91
10       205.68      199.49      311.47
14       297.7       281.84      514.86
20       436.55      406.98      452.43
28       677.14      644.19      727.83
40       1121.13     1037.29     2001.82
56       1871.39     1788.87     3178.71
75       4999.47     4878.66     5317.06
100      7753.77     7554.91     8237.17
END

name5 = 'zero-one  N^{1.2±0.3}'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        96.94       89.8        101.15
7        128.03      126.39      147.52
10       199.88      188.86      232.74
14       295.73      258.99      311.98
20       440.51      399.41      447.11
28       563.96      541.23      676.37
40       875.86      786.22      1112.93
56       1414.77     1141.17     1654.49
75       1647.3      1546.57     1891.48
100      3054.94     2156.21     3727.89
END

name6 = 'jump  N^{1.8±0.1}'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        590.74      558.09      632.97
7        1614.86     1499.84     1894.91
10       3826.15     3738.15     3934.71
14       11651.6     11330.2     12331.8
20       19363.7     18725.5     20716
28       32627.3     31847.6     36289.4
40       62572.3     58826.7     65618.9
56       116935      113103      135299
75       196932      192957      205153
100      353309      337178      362073
END

name7 = 'bidirectional  N^{2.0±0.1}'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        292.37      269.51      297.53
7        706.4       661.06      821.36
10       1757.82     1697.25     1801.01
14       3944.94     3782.01     4306.45
20       9237.04     8801.31     9717.27
28       18903.5     17851.9     20832.2
40       39377.8     38455       43905.6
56       78621.1     76199       80330.2
75       139488      134268      142614
100      250775      236517      260875
END

name8 = 'bfs  N^{2.0±0.2}'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        346.99      312.35      380.57
7        947.05      923.22      1036.68
10       2162.21     2139.75     2237.26
14       4577.89     4435.93     4786.69
20       10139.1     9412.7      11377.5
28       19883.7     19048.5     21258.3
40       41474.2     39135       47049.5
56       80967.2     76284.2     90373.7
75       131993      129533      140831
100      239769      225733      246471
END

name9 = 'bitset  N^{2.0±0.1}'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        366.27      358.74      402.48
7        1016.97     976.87      1265.17
10       2304.12     2268.19     2397.85
14       4818.2      4673.89     5129.76
20       10770.6     10247.4     11414.5
28       20773.3     20066       21574
40       41997.3     40774.8     44701.1
56       84965.9     79599.2     88645.7
75       146064      139120      147942
100      254066      244811      261226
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
set yrange [24.336 : 5.993e+05]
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
