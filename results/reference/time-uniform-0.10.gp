# From pivot, which does not replace this file once it is edited: 466667d810310a34
# To draw the plot again, run: gnuplot time-uniform-0.10.gp
reset
set encoding utf8
set terminal svg size 560,545 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'time-uniform-0.10.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.406in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-uniform-0.10.pdf'
# set terminal pngcairo size 1120,1090 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-uniform-0.10.png'

# The columns: the board's side; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        15.55       14.66       24.01
7        18.3        17.38       22.78
10       24.3        20.72       33.48
14       25.71       25.18       33.87
20       46.09       40.58       170.57
28       57.53       51.34       74.87
40       70.84       63.71       103.39
56       88.93       73.52       129.89
75       145.7       117.56      256.73
100      229.1       158.11      266.39
END

name2 = 'sweep  N^{0.9±0.4}'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        20.28       19.4        21.5
7        20.33       19.13       26.15
10       20.93       19.88       33.42
14       28.68       26.68       41.35
20       46.43       42.83       47.8
28       52.55       47.18       67.8
40       60.62       58.08       74.83
56       88.02       77.27       100.07
75       130.05      112.91      205.66
100      200.69      154         229.41
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        27.68       24.38       32.17
7        31.62       30.24       42.95
10       41.25       40.14       58.11
14       54.79       53.65       56.44
20       173.25      167.11      204.84
28       1194.5      1079.52     1423.21
40       2140.14     2013.5      2381.8
56       4253.31     3819.73     5012.74
75       7146.35     7066.27     8064.35
100      12201.7     11790.3     13736.2
END

name4 = 'wavefront  N^{1.8±0.4}'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        144.58      134.85      158.41
7        179.17      174.07      219.36
10       326.99      308.24      417.77
14       426.05      410.73      516.2
20       738.45      630.01      786.9
28       1012.4      993.3       1525.28
40       1879.81     1862.75     2474.12
56       3350.45     3098.77     4666
75       8168.42     7764.06     8939.16
100      12537.9     12267.3     13260.2
END

name5 = 'zero-one  N^{1.2±0.3}'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        133.84      121.62      203.93
7        124.19      117.16      171.14
10       205.12      195.45      244.69
14       288.64      265.12      300.95
20       374.84      352.77      464.34
28       620.97      481.76      658.85
40       903.88      749.96      1035.81
56       1398.98     1068.91     1648.95
75       1714.22     1588.29     2162.32
100      3195.55     2321.18     3496.04
END

name6 = 'jump  N^{1.8±0.2}'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        505.78      492.35      533.67
7        1477.62     1396.17     1784.39
10       3778.81     3487.79     4709.54
14       10049.6     9886.36     11265.5
20       16735.8     16027.5     18734.5
28       28556.2     27754.6     33882
40       52787.7     51482.6     55212
56       100176      96303.4     118458
75       168457      166946      190778
100      291771      287923      319738
END

name7 = 'bidirectional  N^{2.1±0.2}'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        256.89      243.6       308.32
7        595.54      580.92      782.06
10       1567        1443.24     2030.51
14       3218.57     3150.66     3457.49
20       7608.08     7181.7      8679.31
28       15693.1     15205.9     19034.9
40       32805.6     31319.8     34318.7
56       71596.7     67449.9     81552
75       116999      115191      127452
100      208109      204030      229391
END

name8 = 'bfs  N^{2.0±0.2}'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        289.84      274.84      364.78
7        799.22      760.61      983.49
10       1954.93     1798.18     2398.83
14       3704.68     3578.8      3929.02
20       8393.97     7881.29     8982.71
28       16143.5     15657.1     18215.3
40       32920.8     31906.8     39321
56       64959.1     62921.2     81368.6
75       111981      109252      124138
100      196204      190656      216080
END

name9 = 'bitset  N^{2.0±0.2}'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        328.82      302.91      367.2
7        935.69      879.02      1188.74
10       2168.28     2005.29     2666.22
14       4195.07     4073.76     4901.63
20       9273.58     8750.18     10641.4
28       17910.5     17549.5     19488.7
40       37016.6     35654.6     42694
56       72528       70426.2     89578
75       125158      123618      128970
100      218039      215100      230212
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

set label 'Time per board on uniform:0.10' noenhanced at screen 0.021, 0.961 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; AMD EPYC, avx2' noenhanced at screen 0.021, 0.921 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1821, screen 0.9786, screen 0.3339, screen 0.8844
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [8.5485 : 5.4832e+05]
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
