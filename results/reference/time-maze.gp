# From pivot, which does not replace this file once it is edited: dc249f1f9d934d81
# To draw the plot again, run: gnuplot time-maze.gp
reset
set encoding utf8
set terminal svg size 560,562 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'time-maze.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.513in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-maze.pdf'
# set terminal pngcairo size 1120,1124 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-maze.png'

# The columns: the board's side; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto  N^{1.9±0.2}'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        25.47       21.18       29.36
7        23.44       22.54       27.19
10       59.88       58.39       79.01
14       122.69      118.59      134.76
20       355.5       348.71      369.34
28       703.27      664.78      732.04
40       1538.12     1527.59     1587.11
56       2863.1      2768.57     2933.17
75       4791.92     4601.86     5002.96
100      7807.77     7530.89     7907.76
END

name2 = 'sweep  N^{2.3±0.3}'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        29.32       24.55       31.25
7        23.73       20.81       25.15
10       127.31      123.43      135.9
14       620.26      600.82      701.5
20       1522.34     1486.99     1551.25
28       2964.02     2931.6      3038.54
40       6018.15     5886.13     6320.55
56       12009.4     11900.8     12337.2
75       32294.7     30030.5     33056
100      59998.1     54712.3     71223.5
END

name3 = 'window  N^{2.5±0.5}'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        45.06       39.77       47.24
7        40.45       38.63       43.19
10       67.06       65.55       73.88
14       104.42      103.55      107.84
20       295.64      291.07      301.22
28       603.98      590.2       618.25
40       2654.57     2562.5      2699.43
56       5239.2      5078.73     5295.73
75       9094.18     8644.54     9340.84
100      15606.4     14621.8     22604.1
END

name4 = 'wavefront  N^{2.3±0.4}'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        73.83       71.91       78.47
7        105.74      102.52      112.6
10       241.17      237.73      258.92
14       446.41      431.71      463.39
20       884.52      823.52      922.1
28       1515.11     1484.63     1552.2
40       2969.97     2913.56     3039.3
56       6141.34     6048.03     6279.59
75       16955.3     16073.2     17517.2
100      30703.2     29667.9     31752
END

name5 = 'zero-one  N^{2.1±0.1}'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        57.37       53.26       61.45
7        66.13       63.95       70.76
10       274.59      266.66      280.68
14       1354.87     1328.97     1429.35
20       3395.31     3249.93     3530.16
28       6468.17     6340.25     6632.53
40       14006.9     13802.7     14369.8
56       29772.3     29368       31241
75       55045.3     50830.8     57558.7
100      96835.4     93739.2     102662
END

name6 = 'jump  N^{1.7±0.2}'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        163.14      161.07      164.98
7        163.82      158.51      174.55
10       205.5       203.38      212.59
14       348.81      341.72      369.24
20       558.45      546.95      571.59
28       798.91      776.24      842.24
40       1408.2      1400.23     1427.73
56       2727.5      2671.02     2796.62
75       4767.82     4491.82     4889.58
100      7702.58     7569.08     7760.9
END

name7 = 'bidirectional  N^{2.1±0.2}'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        134.39      130.25      144.52
7        188.41      177.19      191.29
10       392.13      373.56      402.43
14       1251.35     1216.43     1355.48
20       2914.79     2857.62     2961.32
28       5166.14     4966.69     5338.48
40       11831.6     11292.9     12049.3
56       25621.7     24920.6     26128.8
75       45648.1     43367.7     47051.4
100      80401.3     75939.1     88688.2
END

name8 = 'bfs  N^{2.1±0.1}'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        148.13      145.37      167.52
7        214.28      209.27      220.99
10       495.41      467.83      508.02
14       1740.21     1702.14     1808.15
20       3988.95     3853.18     4189.34
28       7434.72     7250.05     7526.81
40       15872.5     15374.8     16283.5
56       33586.5     31216.1     34665.1
75       60285.4     56380.7     62117.1
100      105659      101500      110039
END

name9 = 'bitset  N^{2.0±0.2}'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        179.15      175.94      183.9
7        259.17      255.15      262.99
10       555.87      551.69      571.95
14       1891.23     1846.22     1903.12
20       4377.34     4180.39     4549.88
28       7993.43     7825.59     8093.69
40       16976.5     16727       17303.5
56       35741.9     33624.6     37315.5
75       62239.7     59703.6     66043.3
100      114320      108808      119249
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

set label 'Time per board on maze' noenhanced at screen 0.021, 0.963 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.923 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.893 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1821, screen 0.9786, screen 0.3238, screen 0.8577
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [12.801 : 1.9386e+05]
set ytics ('30 ns' 30, '100 ns' 100, '300 ns' 300, '1 µs' 1000, '3 µs' 3000, '10 µs' 10000, '30 µs' 30000, '100 µs' 100000)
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
