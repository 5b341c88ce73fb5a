# From pivot, which does not replace this file once it is edited: 8a0fd328b710aea2
# To draw the plot again, run: gnuplot time-scatter-0.30.gp
reset
set encoding utf8
set terminal svg size 560,562 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'time-scatter-0.30.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.513in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-scatter-0.30.pdf'
# set terminal pngcairo size 1120,1124 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-scatter-0.30.png'

# The columns: the board's side; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto  N^{1.8±0.2}'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        51.18       45.29       80.41
7        69.44       65.38       74.2
10       98.13       94.27       106.77
14       151.96      128.3       343.35
20       486.81      479.34      541.68
28       886.95      819.55      963.57
40       1666.31     1566.73     2004.08
56       2909.52     2675.18     3288.41
75       5106.42     4626.56     5543.61
100      9054.77     7925.96     12344.8
END

name2 = 'sweep  N^{1.9±0.3}'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        81.43       61.69       118.9
7        105.13      98.69       128.76
10       150.68      147.43      160.6
14       250.18      235.04      255.49
20       433.05      406.47      486.43
28       824.43      755.31      1421.77
40       1397.95     1350.68     1618.13
56       2788.89     2419.7      3321.86
75       5199.75     5081.79     5907.8
100      9164.73     7813.31     12421.5
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        43.77       42.73       69.86
7        64.47       59.63       69.07
10       89.32       87.55       94.1
14       123.21      116.82      300.31
20       548.26      531.12      1725.37
28       1126.87     828.98      2560.02
40       1505.23     1435.57     1524.77
56       2657.53     2591.2      3424.39
75       4620.28     4454.51     5373.04
100      7979.9      7798.91     8635.81
END

name4 = 'wavefront  N^{2.0±0.4}'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        102.49      96.22       161.21
7        144.51      137.88      147.56
10       244.97      231.56      256.24
14       353.97      345.99      432.09
20       547.63      529.6       588.44
28       894.63      854.08      934.48
40       1460.24     1413.21     1485.63
56       2747.33     2534.42     5769.48
75       7661.25     7529.68     7921.21
100      12415.7     11932.5     13804.9
END

name5 = 'zero-one  N^{2.0±0.2}'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        112.75      105.94      168.69
7        301.34      292.5       312.06
10       709.62      672.69      732.21
14       1499.38     1405.46     1551
20       3473.02     3342.76     3788.46
28       7472.98     7080.4      7740.38
40       15911.7     14400.3     16483.8
56       31595.9     29119       34791.7
75       56237.8     50293.5     59838.8
100      93256.8     85977.1     106094
END

name6 = 'jump  N^{2.5±0.3}'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        356.05      292.16      450.77
7        580.52      564.1       635.46
10       1287.28     1249.4      1403.54
14       2726.27     2657.75     2959.13
20       6343.52     5957.91     6773.51
28       13607       12723.6     14528.8
40       40821.6     38210.4     44110.4
56       100342      97073.8     109747
75       193941      181100      206766
100      332828      326577      365009
END

name7 = 'bidirectional  N^{2.0±0.1}'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        196.58      186.53      257.72
7        481.24      468.19      518.64
10       1155.59     1136.42     1186.74
14       2542.51     2455.8      2754.92
20       5606.08     5164.01     6001.37
28       10920.8     10498.5     11188.9
40       21576.6     20916.8     22747.4
56       42900.2     41257.6     45990.3
75       76354.8     72491.1     82254.7
100      135203      129448      143875
END

name8 = 'bfs  N^{2.0±0.2}'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        195.55      191.19      283.52
7        615.84      608.48      633.88
10       1606.37     1529.35     1647.9
14       3383.7      3252.95     3611.87
20       7479.83     7393.34     7922.75
28       14798       14602.3     15372.5
40       32545.9     29884.7     34006.8
56       61116       59357.7     66653.8
75       110322      104441      115476
100      205062      192385      214258
END

name9 = 'bitset  N^{2.0±0.1}'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        222.34      220.72      305.77
7        637.38      600.92      655.89
10       1600.52     1558.59     1643.48
14       3553.96     3275.71     3774.8
20       7657.24     7442.68     8285.21
28       15698.4     14477.9     15837.2
40       32387.4     30239.6     33972.5
56       62656.8     58804.5     69484.9
75       115448      111972      128799
100      204008      191614      216924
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

set label 'Time per board on scatter:0.30' noenhanced at screen 0.021, 0.963 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.923 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.893 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1821, screen 0.9786, screen 0.3238, screen 0.8577
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [25.869 : 6.0293e+05]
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
