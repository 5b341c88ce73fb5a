# From pivot, which does not replace this file once it is edited: 75c978d5ca29bbc0
# To draw the plot again, run: gnuplot speed-up-uniform-0.25.gp
reset
set encoding utf8
set terminal svg size 560,626 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'speed-up-uniform-0.25.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.913in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-uniform-0.25.pdf'
# set terminal pngcairo size 1120,1252 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-uniform-0.25.png'

# The columns: the board's side; the speed-up; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        10.7595     10.0071     11.3654
7        24.6939     20.9871     25.8356
10       38.6892     34.816      40.043
14       63.0915     52.5374     66.94
20       66.7939     55.7861     72.0222
28       84.9315     81.2294     90.3893
40       81.0204     73.5812     87.6761
56       104.016     100.731     115.04
75       100.719     96.4518     107.168
100      120.874     118.095     132.33
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        6.71053     5.95801     6.92576
7        11.8049     11.2748     12.2324
10       20.7248     19.5509     21.6303
14       31.25       30.1292     33.1147
20       43.1034     37.7834     46.9326
28       61.5894     59.4839     63.6181
40       89.0135     80.8599     97.3408
56       117.727     113.693     127.82
75       111.111     107.371     115.575
100      136.066     131.148     145.017
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        5.84862     5.28073     6.62456
7        13.9884     13.6117     15.363
10       33.2123     31.167      34.0167
14       58.7372     52.6665     61.0413
20       57.947      57.2562     59.1056
28       74.4        67.2976     79.2512
40       25.2866     24.3055     26.3374
56       26.0738     25.2807     27.5296
75       26.7176     26.1271     27.195
100      26.6881     25.8246     27.263
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        2.78993     2.67009     2.87015
7        5.5         5.30216     5.6887
10       8.35616     8.00254     8.61904
14       12.8617     11.9409     13.1416
20       18.0041     14.499      18.8682
28       23.3668     22.7907     24.7536
40       32.0161     30.7456     33.1739
56       36.3084     35.375      38.0121
75       23.1405     23.0214     23.2703
100      26.7742     25.9154     27.727
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        2.36111     2.24182     2.46247
7        2.904       2.78753     2.96173
10       3.33333     3.18298     3.4133
14       3.63636     3.51509     3.72511
20       3.7234      3.33359     3.87824
28       3.93235     3.76603     4.06465
40       4.24599     4.0319      4.53911
56       4.26923     4.09297     4.63525
75       4.60526     4.24371     5.16045
100      4.57721     4.17886     4.95052
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        0.665796    0.644776    0.683187
7        0.888617    0.875065    0.911651
10       0.968254    0.954913    0.983862
14       0.928074    0.910153    0.943824
20       0.795455    0.760926    0.818027
28       0.528409    0.513092    0.556376
40       0.578717    0.561975    0.601616
56       0.616667    0.593574    0.654666
75       0.622222    0.582802    0.633198
100      0.63038     0.624068    0.632597
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        1.12832     1.08444     1.14864
7        1.33948     1.29416     1.37397
10       1.39695     1.37919     1.43992
14       1.41343     1.38582     1.42291
20       1.39553     1.36372     1.42208
28       1.45312     1.38454     1.54362
40       1.43841     1.38891     1.50801
56       1.35839     1.27142     1.4716
75       1.35922     1.30034     1.39337
100      1.29688     1.25296     1.34124
END

name8 = 'bfs'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        1           1           1
7        1           1           1
10       1           1           1
14       1           1           1
20       1           1           1
28       1           1           1
40       1           1           1
56       1           1           1
75       1           1           1
100      1           1           1
END

name9 = 'bitset'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        0.930657    0.897193    0.953609
7        0.950262    0.907225    0.981257
10       0.968254    0.956961    0.990245
14       0.966184    0.949639    0.983283
20       0.958379    0.946183    0.974848
28       0.973822    0.915406    1.03336
40       0.997487    0.955309    1.03471
56       0.977358    0.927575    1.02683
75       0.972222    0.911576    0.988252
100      0.976471    0.942986    1.00972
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

set multiplot
set label 'Speed-up over bfs on uniform:0.25' noenhanced at screen 0.021, 0.966 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.931 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.904 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1536, screen 0.9786, screen 0.5767, screen 0.8722
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.3899 : 190.84]
set ytics ('1×' 1, '3×' 3, '10×' 10, '30×' 30, '100×' 100)
set label 'speed-up' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle, \
     $line4 using 1:2:3:4 with yerrorlines linestyle 4 notitle, \
     $line3 using 1:2:3:4 with yerrorlines linestyle 3 notitle, \
     $line2 using 1:2:3:4 with yerrorlines linestyle 2 notitle, \
     $line1 using 1:2:3:4 with yerrorlines linestyle 1 notitle, \
     keyentry with linespoints linestyle 1 title name1 at screen 0.096, 0.103, \
     keyentry with linespoints linestyle 2 title name2 at screen 0.096, 0.067, \
     keyentry with linespoints linestyle 3 title name3 at screen 0.096, 0.032, \
     keyentry with linespoints linestyle 4 title name4 at screen 0.415, 0.103, \
     keyentry with linespoints linestyle 5 title name5 at screen 0.415, 0.067, \
     keyentry with linespoints linestyle 6 title name6 at screen 0.415, 0.032, \
     keyentry with linespoints linestyle 7 title name7 at screen 0.735, 0.103, \
     keyentry with linespoints linestyle 8 title name8 at screen 0.735, 0.067, \
     keyentry with linespoints linestyle 9 title name9 at screen 0.735, 0.032

# The lower panel.
unset label
set margins screen 0.1536, screen 0.9786, screen 0.2204, screen 0.5160
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.4676 : 1.6938]
set ytics ('0.5×' 0.5, '0.7×' 0.7, '1×' 1, '1.5×' 1.5)
set label 'board size N' noenhanced at graph 0.5, screen 0.153 center textcolor rgb faint
set label 'near 1×, enlarged' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle
unset multiplot
unset output
