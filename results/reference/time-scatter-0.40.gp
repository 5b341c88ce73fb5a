# From pivot, which does not replace this file once it is edited: d9722203c707bb7c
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

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        50.79       47.34       56.41
7        77.39       73.12       90.94
10       108.65      105.84      126.94
14       183.96      151.46      400.7
20       622.48      568.12      1692.03
28       870.32      843.86      1325.57
40       1297.72     1270.93     1329.79
56       2048.98     1886.48     2557.76
75       2960.07     2837.17     4203.35
100      6270.81     4056.08     8517.83
END

name2 = 'sweep  N^{1.9±0.4}'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        66.92       60.81       72.23
7        111.97      107.9       118.32
10       183.08      180.36      185.79
14       297.66      275.91      316.69
20       587.84      567.43      773.77
28       1131.7      1033.75     1514.45
40       2055.52     1959.49     2081.88
56       3466.65     3422.61     5435.78
75       8996.75     7091.25     12664.6
100      10628.2     9947.73     11739.2
END

name3 = 'window  N^{1.2±0.5}'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        42.84       41.38       47.9
7        67.73       62.4        72.95
10       94.28       89.34       102.12
14       129.89      124.39      444.4
20       755.14      526.45      1527.76
28       884.4       738.18      1180.48
40       1609.37     1170.07     2482.76
56       2519.32     1795.68     4047.03
75       3196.56     2786.89     5746.31
100      4774.4      4155.94     8595.69
END

name4 = 'wavefront  N^{1.7±0.4}'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        100.95      96.54       108.61
7        149.4       141.12      151.32
10       259.52      244.46      267.2
14       369.98      345.52      431.48
20       566.59      549.84      593.5
28       895.89      866.72      1289.94
40       1463.68     1418.53     1541.66
56       2378.46     2290.86     2943.95
75       5020.18     4894.8      10690.6
100      8601.95     7447.16     9692.97
END

name5 = 'zero-one  N^{1.7±0.2}'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        101.78      97.15       108.37
7        259.2       249.17      286.05
10       599.39      594.36      619.89
14       1248.38     1192.22     1336.93
20       2661.71     2596.63     3033.82
28       5105.62     4959.26     5945.77
40       9461.69     9154.68     9956.69
56       16955.6     16484.3     17738.8
75       27942.5     26345.4     30785.1
100      43543.1     40141.5     44111.7
END

name6 = 'jump  N^{1.6±0.2}'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        264.73      245.22      310.6
7        389.18      378.91      410.2
10       746.77      693.59      762.66
14       1325.95     1276.22     1416.81
20       2560.16     2508.79     2729.34
28       4661.52     4384.06     5853.77
40       8073.07     7865.86     8520.13
56       13865.5     13310.4     14899.7
75       21199       20809.8     22232.6
100      32755.7     31848.2     34203.7
END

name7 = 'bidirectional  N^{1.6±0.1}'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        157.54      148.19      175
7        346.23      339.96      368.98
10       812.11      791.02      876.05
14       1689.7      1616.4      1712.1
20       3547.81     3417.27     3708.24
28       6658.28     6416.79     7258.83
40       11393.1     10773       11551.2
56       18827.8     18158.9     20500.9
75       30735.8     29068.1     31505.1
100      47010.8     43912.9     48461.5
END

name8 = 'bfs  N^{1.5±0.2}'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        160.06      144.98      174.65
7        379.2       367.98      421.99
10       960.22      957.3       1001.38
14       2005.6      1900.35     2060.48
20       3903.14     3779.7      4197.73
28       7310.66     6835.7      8303.13
40       12314.2     11710.2     12463.8
56       20565.5     19800.3     21362.3
75       31423.3     30529.8     33558.1
100      48839.6     46925.6     56216.1
END

name9 = 'bitset  N^{1.5±0.2}'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        175.67      165.51      185.83
7        395.65      383.97      406.42
10       990.92      945.07      1007.92
14       2020.88     1928.36     2112.87
20       4184.98     4018.18     4528.54
28       7332.56     7076        8811.66
40       12422.7     11995       13111.7
56       21582.5     20407.3     22637.2
75       33233.8     31767.4     37453.8
100      49038.3     47371.4     54688.8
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
set yrange [26.963 : 86274]
set ytics ('50 ns' 50, '100 ns' 100, '200 ns' 200, '500 ns' 500, '1 µs' 1000, '2 µs' 2000, '5 µs' 5000, '10 µs' 10000, '20 µs' 20000, '50 µs' 50000)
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
