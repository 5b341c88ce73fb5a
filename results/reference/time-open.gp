# From pivot, which does not replace this file once it is edited: e7735b9a880ab538
# To draw the plot again, run: gnuplot time-open.gp
reset
set encoding utf8
set terminal svg size 560,545 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'time-open.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.406in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-open.pdf'
# set terminal pngcairo size 1120,1090 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'time-open.png'

# The columns: the board's side; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto  N^{1.1±0.4}'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        14.7        14          21.28
7        17.98       17.59       24.64
10       28.13       25.68       41.08
14       29.8        29.21       30.47
20       27.71       26.69       30.41
28       45.61       43.71       65.72
40       55.93       54.64       64.69
56       71.53       69.84       75.21
75       117.6       104.85      132.2
100      200.61      161.67      243.39
END

name2 = 'sweep  N^{1.0±0.3}'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        16.75       15.87       26.63
7        18.9        17.42       25.41
10       39.37       24.8        53.94
14       29.1        27.78       31.37
20       35.11       34.12       36.09
28       44.76       43.19       65.74
40       55.51       53.56       79.08
56       74.24       70.39       80.78
75       118.7       101.71      127.19
100      191.14      155.37      231.84
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        24.39       23.79       33.67
7        30.31       29.78       42.45
10       49.53       47.27       63.12
14       63.09       61.81       78.92
20       170.43      168.36      174.04
28       1223.93     1159.16     1650.82
40       2187.73     2011.19     2453.65
56       4011.26     3874.63     4219.97
75       8176.25     8082.39     8654.26
100      13245       12638.2     15680.4
END

name4 = 'wavefront  N^{1.9±0.3}'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        139.26      115.94      194.49
7        163.22      152.98      205.36
10       303.74      282.31      453.73
14       402.01      394.27      432.59
20       613.53      600.14      685.74
28       1079.36     1012.99     1551.93
40       1984.02     1790.62     2292.61
56       3202.32     3117.4      3289.13
75       7511.64     7146.67     9296.87
100      12502.9     11447.4     14332.1
END

name5 = 'zero-one  N^{1.5±0.3}'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        92.57       72.6        158.6
7        121.35      79.91       165.09
10       88.63       81.34       133.57
14       116.32      109.42      119.74
20       177.17      162.92      207.93
28       306.86      255.4       354.14
40       476.83      433.11      618.66
56       737.2       682.25      789.21
75       1200.92     1051.58     1502.77
100      2025.98     1575.45     2224.4
END

name6 = 'jump  N^{1.8±0.2}'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        510.31      463.01      680.83
7        1021.68     1004.58     1379.61
10       2590.97     2386.05     3508.42
14       6107.08     5876.2      6246.61
20       9110.69     8931.21     9383.7
28       15530.5     14596.8     21624.7
40       28476.3     28286.5     31066.2
56       52713.1     51166.2     53843.3
75       89822.4     86681.7     92382.6
100      160060      149412      216492
END

name7 = 'bidirectional  N^{1.9±0.3}'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        221.7       197.18      359.08
7        451.61      369.21      640.3
10       981.25      872.09      1526.27
14       1963.98     1775.51     2196.23
20       4317.65     3983.82     5114.3
28       8648.46     7466.99     11563.6
40       17835.3     15841.6     21842.6
56       30670.6     28980.7     33898.5
75       58743.3     48129.5     69783.4
100      102295      89216.4     129894
END

name8 = 'bfs  N^{2.0±0.3}'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        244.75      206.09      318.41
7        453.59      432.35      687.67
10       1143.19     1036.75     1727.5
14       2011.6      1982.3      2579.24
20       4285.01     3842.55     4545.93
28       8064.65     7685.25     13566.4
40       17000.5     16098.7     20566.5
56       33227.2     31368.2     38614.2
75       55665.2     53928.8     63252.3
100      107687      98551.7     153680
END

name9 = 'bitset  N^{2.1±0.3}'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        320.6       267.21      472.84
7        590.32      571.18      855.61
10       1325.18     1289.33     2318.99
14       2562.68     2399.61     3029.57
20       5245.48     5186.31     6205.52
28       10895.6     10153.6     16025.8
40       21483.2     20277.4     24443.3
56       40416.6     38768.1     43749.3
75       73234.3     71802       94656.3
100      155807      126254      188172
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

set label 'Time per board on open' noenhanced at screen 0.021, 0.961 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; AMD EPYC, avx2' noenhanced at screen 0.021, 0.921 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1821, screen 0.9786, screen 0.3339, screen 0.8844
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [8.2767 : 3.6619e+05]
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
