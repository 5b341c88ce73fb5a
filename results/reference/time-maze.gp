# From pivot, which does not replace this file once it is edited: b6ff232e267ceaa7
# To draw the plot again, run: gnuplot time-maze.gp
reset
set encoding utf8
set terminal svg size 560,545 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'time-maze.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.406in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-maze.pdf'
# set terminal pngcairo size 1120,1090 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-maze.png'

# The columns: the board's side; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto  N^{1.8±0.2}'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        15.19       14.15       19.42
7        18.63       17.76       22.74
10       59.9        57.5        75.7
14       136.16      133.29      143.11
20       504.34      454.6       601.63
28       853.43      817.9       1231.48
40       1588.38     1432.91     2110.31
56       3119.27     2839.39     3832.08
75       5075.32     4683.03     5349.2
100      8295.06     7948.16     9180.31
END

name2 = 'sweep  N^{2.3±0.3}'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        16.99       16.38       26.25
7        19.63       17.25       28.49
10       154.19      140.79      168.53
14       732.06      648.61      774.55
20       1871.43     1740.72     2022.22
28       3412.56     3258.17     3954.55
40       7263.35     6836.72     8377.77
56       15329.7     14534.8     16678
75       37737.3     35602.8     43958.4
100      69239.3     67598.8     86697.6
END

name3 = 'window  N^{2.2±0.4}'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        24.68       23.84       27.93
7        34.13       30.02       43.57
10       66.68       64.71       69.04
14       119.11      114.75      148.59
20       413.04      401.92      525.59
28       1468.61     1374.53     1963.79
40       2836.85     2761.67     3409.23
56       5989.88     5395.09     6544.73
75       9396.85     8834.19     10892
100      16558.9     15751.5     18421.6
END

name4 = 'wavefront  N^{2.2±0.3}'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        151.22      119.52      185.76
7        209.23      166.41      228.16
10       376.26      346.5       456.87
14       724.49      692.34      818.61
20       1429.63     1376.72     1691.52
28       2569.81     2417.53     3097.71
40       5392.99     5048.62     6144.02
56       11501       10881.3     12469.5
75       27161.2     25130.4     31852.2
100      49317.5     45193       53088.5
END

name5 = 'zero-one  N^{2.1±0.2}'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        135.6       82.09       192.9
7        111.9       80.63       196.57
10       335.61      287.28      415.7
14       1302.5      1194.25     1515.54
20       3186.91     3035.76     3609.29
28       5913.1      5642.79     8076.41
40       13041.8     12205.7     17388.8
56       28699.1     26461.8     36599.7
75       49398.8     45081.1     67848.8
100      89184.9     80980.1     104129
END

name6 = 'jump  N^{1.7±0.2}'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        155.26      153.16      225.87
7        168.45      154.84      194.88
10       217.1       198.5       243.44
14       336.35      314.24      524.81
20       541.05      511.39      610.48
28       858.25      717.16      1047.9
40       1403.28     1375.31     1860.92
56       2890.85     2813.64     3595.98
75       4626.98     4406.41     5433.22
100      8051.68     7872.66     9621.72
END

name7 = 'bidirectional  N^{2.0±0.2}'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        228.92      156.57      260.14
7        234.58      197.27      265.41
10       420.15      383.61      522
14       1181.53     1148.88     1427.77
20       2850.18     2555.72     3283.41
28       4936.27     4524.41     6399.2
40       10405.4     9777.61     14184.5
56       23050.5     22131.2     28697.5
75       37804       35220.9     50402.7
100      66166.2     62701.3     80677.6
END

name8 = 'bfs  N^{2.1±0.2}'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        200.11      162.85      323.22
7        292.44      247.75      342.13
10       526.14      458.44      589.06
14       1495.05     1477.61     1635.32
20       3479.44     3445.08     3849.75
28       6429.57     6077.39     8431.45
40       13905       13097.5     18166.7
56       30120       27458.3     36328.7
75       51113.1     45575.2     57059
100      92756.4     82488.6     114977
END

name9 = 'bitset  N^{2.0±0.3}'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        232.89      192.75      332.79
7        358.74      297.51      393.86
10       672.04      573.36      768.82
14       1951.57     1687.55     2275.52
20       3941.99     3777.66     5104.82
28       7218.43     7033.63     9539.18
40       15224.4     14353.4     20920
56       31179.4     30824.9     41740.5
75       54499.6     51211.1     67855.1
100      100643      91500.7     120293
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

set label 'Time per board on maze' noenhanced at screen 0.021, 0.961 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; AMD EPYC, avx2' noenhanced at screen 0.021, 0.921 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1821, screen 0.9786, screen 0.3339, screen 0.8844
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [8.568 : 1.9866e+05]
set ytics ('10 ns' 10, '30 ns' 30, '100 ns' 100, '300 ns' 300, '1 µs' 1000, '3 µs' 3000, '10 µs' 10000, '30 µs' 30000, '100 µs' 100000)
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
